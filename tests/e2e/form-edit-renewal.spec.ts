import assert from 'node:assert';
import { expect, test } from './harness/fixtures';
import { rewriteJson } from './harness/proxy/faults';
import type { CrewApi } from './harness/server/crew-api';
import { rowAction } from './steps/dashboard';
import {
  choose,
  ECDIS,
  expectStillNeeded,
  field,
  fillForm,
  goBack,
  lastSaved,
  openCreateForm,
  saveAsDraft,
  select,
  submitForReview,
} from './steps/form';
import { signIn } from './steps/sign-in';

async function latestOf(api: CrewApi, name: string) {
  const row = (await api.list()).dataTableData.find(({ master_document }) => master_document.name.startsWith(name));
  assert(row);
  return row.latest_document;
}

test('an unchanged draft sends back what it came with, except that it is no renewal', async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const { id } = await latestOf(api, 'Bridge Resource');
  const { formData } = await api.get(`/cdss/get-document-form-data?id=${id}`);
  const odd = { is_renewal: 1, is_void: '1', issued_date: '2024-02-29T17:00:00.000000Z', expired_date: '2039-03-01' };
  faultProxy.always(
    /get-document-form-data\?id/,
    rewriteJson<{ data: { formData: object } }>(({ data }) => Object.assign(data.formData, odd)),
  );
  const page = await extension.openTab();
  await signIn(page, server);
  await rowAction(page, 'Bridge Resource', 'Edit');

  await expect(page.getByRole('heading', { name: 'Edit Document Form' })).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText([
    'Proficiency',
    'Bridge Resource Management (BRM)',
    formData.number,
    '01 March 2024',
    '01 March 2039',
    'STIP Jakarta',
    'Jakarta',
    'Pending',
    'Draft',
  ]);
  await expect(page.getByText('Renewal Notice')).toBeVisible();
  await expect(page.getByText('Quick Tip')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download Document' }).click();
  expect((await downloading).suggestedFilename()).toMatch(/^Bridge Resource Management.*\.pdf$/);

  await choose(page, 'Category', 'Tanker');
  await expect(select(page, 'Document')).toHaveValue('Bridge Resource Management (BRM)');
  await choose(page, 'Category', 'Proficiency');
  await saveAsDraft(page);
  const same = ['id', 'database_crew_id', 'document_category_id', 'document_id', 'number', 'issuer_id', 'city_id'];
  expect(await lastSaved(page, faultProxy)).toEqual({
    ...Object.fromEntries(same.map((name) => [name, String(formData[name])])),
    issued_date: '2024-03-01',
    expired_date: '2039-03-01',
    is_confirmed_by_owner: '1',
    is_void: '1',
    is_renewal: '0',
    status: 'draft',
  });
});

test('a held document points to its draft or renewal, which carries over issuer and place', async ({
  extension,
  server,
  faultProxy,
}) => {
  const held = await latestOf(await server.signIn(), 'Seafarer Medical');
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  await expect(page.getByText('Quick Tip')).toBeHidden();
  await page.getByText('Guidelines').click();
  await expect(page.getByText('Processing takes 7-14 business days.')).toBeVisible();

  const pointer = page.getByRole('status').filter({ hasText: 'You already have this document' });
  await choose(page, 'Document', 'ECDIS');
  await expect(pointer).toBeHidden();
  await choose(page, 'Document', 'GMDSS');
  await expect(pointer).toContainText('It is waiting for verification.');
  await choose(page, 'Document', 'Medical Care');
  await expect(pointer).toContainText('Renewal opens on');
  await choose(page, 'Document', 'Bridge Resource');
  await pointer.getByRole('link', { name: 'Open the draft' }).click();
  await expect(page.getByRole('heading', { name: 'Edit Document Form' })).toBeVisible();
  await goBack(page);

  await openCreateForm(page);
  await choose(page, 'Document', 'Seafarer Medical');
  await pointer.getByRole('link', { name: 'Renew it' }).click();
  await expect(page.getByRole('form', { name: 'Renewal Document Form' })).toContainText('Seafarer Medical Certificate');
  await expect(page.getByRole('combobox')).toHaveCount(2);
  await expect(select(page, 'Issuer')).toHaveValue('Klinik Contoh Bahari');
  await expect(select(page, 'Issued Place')).toHaveValue('Jakarta');
  await expectStillNeeded(page, ['Document Number', 'Issued Date', 'Expiry Date', 'Document File', 'Confirmation']);
  await field(page, 'Document Number').click();
  await page.getByRole('button', { name: `Keep the number ${held.number}` }).click();
  await fillForm(page, { issued: ECDIS.issued, expiry: ECDIS.expiry, file: ECDIS.file });
  await submitForReview(page);
  expect(await lastSaved(page, faultProxy)).toMatchObject({
    id: String(held.id),
    number: held.number,
    issuer_id: String(held.issuer?.id),
    city_id: String(held.city?.id),
    is_renewal: '1',
  });
});

test('an edit or renewal opened by its address says why it is not allowed', async ({ extension, server }) => {
  const api = await server.signIn();
  const idOf = async (name: string) => (await latestOf(api, name)).id;
  const page = await extension.openTab();
  await signIn(page, server);
  for (const [route, reason] of [
    [`edit/${await idOf('Passport')}`, 'Only a draft can be edited. Its verification status is Verified.'],
    [`renewal/${await idOf('Passport')}`, 'Renewal opens on'],
    [`renewal/${await idOf('Bridge Resource')}`, 'It is still a draft.'],
    [`renewal/${await idOf('GMDSS')}`, 'It is waiting for verification.'],
    [`renewal/${await idOf('Ship Security')}`, 'It was rejected and never verified.'],
    [`renewal/${await idOf('Birth')}`, 'It has no expiry date.'],
    ['edit/none', "doesn't exist or has been removed"],
    ['edit/99999999', 'Document Not Found'],
  ] as const) {
    await page.goto(extension.url(`sidepanel.html#/document/${route}`));
    await expect(page.getByText(reason)).toBeVisible();
    await expect(page.getByRole('form')).toBeHidden();
  }
});
