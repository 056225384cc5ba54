import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { savedForms } from '@/lib/form/stored';
import { ECDIS } from '../../steps/form';
import { link, rewriteJson } from '../harness/link';
import { server } from '../harness/server';
import { currentOwner, seedSession } from '../harness/session';
import { openPanel, openTab } from '../harness/surfaces';
import { expectCount, expectHidden, expectTexts, expectVisible, savedBy } from '../steps/page';
import { CREATE, lastSaved, openFilledForm } from '../steps/seeded-form';
import {
  button,
  choose,
  expectStillNeeded,
  field,
  fillForm,
  goBack,
  openCreateForm,
  rowAction,
  saveAsDraft,
  select,
  submitForReview,
} from '../steps/shared';

const latestOf = async (api, name: string) => (await api.row(name)).latest_document;

test('an unchanged draft sends back what it came with, except that it is no renewal', async () => {
  const api = await server.signIn();
  const { id } = await latestOf(api, 'Bridge Resource');
  const { formData } = await api.get(`/cdss/get-document-form-data?id=${id}`);
  const odd = { is_renewal: 1, is_void: '1', issued_date: '2024-02-29T17:00:00.000000Z', expired_date: '2039-03-01' };
  link.always(
    /get-document-form-data\?id/,
    rewriteJson(({ data }) => Object.assign(data.formData, odd)),
  );
  await seedSession();
  await openTab();
  await rowAction('Bridge Resource', 'Edit');

  await expectVisible(page.getByRole('heading', { name: 'Edit Document Form' }));
  await expectTexts(page.getByRole('definition'), [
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
  await expectVisible(page.getByText('Renewal Notice'));
  await expectVisible(page.getByText('Quick Tip'));
  const downloaded = await savedBy(() => button('Download Document').click());
  expect(downloaded.name).toMatch(/^Bridge Resource Management.*\.pdf$/);

  await choose('Category', 'Tanker');
  await expect.element(select('Document')).toHaveValue('Bridge Resource Management (BRM)');
  await choose('Category', 'Proficiency');
  await saveAsDraft();
  const same = ['id', 'database_crew_id', 'document_category_id', 'document_id', 'number', 'issuer_id', 'city_id'];
  expect(await lastSaved()).toEqual({
    ...Object.fromEntries(same.map((name) => [name, String(formData[name])])),
    issued_date: '2024-03-01',
    expired_date: '2039-03-01',
    is_confirmed_by_owner: '1',
    is_void: '1',
    is_renewal: '0',
    status: 'draft',
  });
});

test('the certificate that is on file is not offered as its own renewal', async () => {
  const held = (await (await server.signIn()).row('Seafarer Medical')).latest_document;
  await seedSession();
  await openPanel(CREATE);
  await choose('Document', 'Seafarer Medical');
  const renew = page.getByRole('link', { name: 'Renew it' });
  await field('Document Number').fill(held.number);
  await expectVisible(renew);
  await field('Expiry Date').fill(
    new Date(held.expired_date).toLocaleDateString('en-CA', { timeZone: 'Asia/Jakarta' }),
  );
  await expectHidden(renew);
  await expectVisible(page.getByText('You already have this document'));
  await field('Expiry Date').fill('01 March 2039');
  await expectVisible(renew);
});

test('a held document points to its draft or renewal, which carries over issuer and place', async () => {
  const held = await latestOf(await server.signIn(), 'Seafarer Medical');
  await seedSession();
  await openPanel(CREATE);
  await expectHidden(page.getByText('Quick Tip'));
  await page.getByText('Guidelines').click();
  await expectVisible(page.getByText('Processing takes 7-14 business days.'));

  const pointer = page.getByRole('status').filter({ hasText: 'You already have this document' });
  await choose('Document', 'ECDIS');
  await expectHidden(pointer);
  await choose('Document', 'GMDSS');
  await expect.element(pointer).toHaveTextContent('It is waiting for verification.');
  await choose('Document', 'Medical Care');
  await expect.element(pointer).toHaveTextContent('Renewal opens on');
  await choose('Document', 'Bridge Resource');
  await pointer.getByRole('link', { name: 'Open the draft' }).click();
  await expectVisible(page.getByRole('heading', { name: 'Edit Document Form' }));
  await goBack();

  await openCreateForm();
  await choose('Document', 'Seafarer Medical');
  await pointer.getByRole('link', { name: 'Renew it' }).click();
  await expect
    .element(page.getByRole('form', { name: 'Renewal Document Form' }))
    .toHaveTextContent(/^Seafarer Medical CertificateMedical · the current one ends 31 December 2026/);
  await expectCount(page.getByRole('combobox'), 2);
  await expect.element(select('Issuer')).toHaveValue('Klinik Contoh Bahari');
  await expect.element(select('Issued Place')).toHaveValue('Jakarta');
  await expectStillNeeded(['Document Number', 'Issued Date', 'Expiry Date', 'Document File', 'Confirmation']);
  await field('Document Number').click();
  await button(`Keep the number ${held.number}`).click();
  await expect.element(field('Document Number')).toHaveFocus();
  await fillForm({ issued: ECDIS.issued, expiry: ECDIS.expiry, file: ECDIS.file });
  await submitForReview();
  expect(await lastSaved()).toMatchObject({
    id: String(held.id),
    number: held.number,
    issuer_id: String(held.issuer?.id),
    city_id: String(held.city?.id),
    is_renewal: '1',
  });
});

test('what was entered goes along into the draft, which says what it would replace', async () => {
  const draft = await latestOf(await server.signIn(), 'Bridge Resource');
  await seedSession();
  await openFilledForm({ document: 'Bridge Resource', number: 'TYPED-1', file: ECDIS.file });
  await page.getByRole('link', { name: 'Open the draft' }).click();
  await expectVisible(page.getByText(`replaces what the draft has: Document Number (${draft.number}), Document File.`));
  await expectStillNeeded(['Confirmation']);
  await fillForm({});
  await saveAsDraft();
  expect(await lastSaved()).toMatchObject({
    id: String(draft.id),
    number: 'TYPED-1',
    issuer_id: String(draft.issuer.id),
    document_file: expect.objectContaining({ name: 'SCAN.PDF' }),
  });
  expect(await savedForms(await currentOwner()).read()).toEqual({});
});

test('the form that follows a rejection says where the reason is, and writes to the office', async () => {
  const { id } = await latestOf(await server.signIn(), 'Ship Security');
  await seedSession();
  await openPanel(`${CREATE}?from=${id}`);
  await expectVisible(page.getByText('Look in your email for the reason.'));
  await field('Document Number').fill('AGAIN-1');
  await button('Ask the office').click();
  await expect.element(page.getByRole('dialog')).toHaveTextContent(/My document \(Ship Security.*was rejected/);
  await button(/^Close$/).click();
  await expect.element(button('Ask the office')).toHaveFocus();
});

test('an edit or renewal opened by its address says why it is not allowed', async () => {
  const api = await server.signIn();
  const idOf = async (name: string) => (await latestOf(api, name)).id;
  await seedSession();
  for (const [route, reason] of [
    [`edit/${await idOf('Passport')}`, 'Only a draft can be edited. Its verification status is Verified.'],
    [`renewal/${await idOf('Bridge Resource')}`, 'It is still a draft.'],
    [`renewal/${await idOf('GMDSS')}`, 'It is waiting for verification.'],
    [`renewal/${await idOf('Ship Security')}`, 'It was rejected and never verified.'],
    [`renewal/${await idOf('Birth')}`, 'It has no expiry date.'],
    ['edit/none', "doesn't exist or has been removed"],
    ['edit/99999999', 'Document Not Found'],
  ] as const) {
    await openTab(`/document/${route}`);
    await expectVisible(page.getByText(reason));
    await expectHidden(page.getByRole('form'));
  }
});
