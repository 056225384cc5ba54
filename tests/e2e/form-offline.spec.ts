import { expect, test } from './harness/fixtures';
import { rewriteJson } from './harness/proxy/faults';
import { refresh, rowAction } from './steps/dashboard';
import { listedRow } from './steps/document-list';
import {
  choose,
  ECDIS,
  expectStillNeeded,
  field,
  filesOnServer,
  fillForm,
  openCreateForm,
  STORE,
  saveAsDraft,
  select,
  submitForReview,
  waitForOptions,
} from './steps/form';
import { unsent } from './steps/outbox';
import { signIn } from './steps/sign-in';

const DRAFT = 'Bridge Resource';
const MEDICAL = 'Seafarer Medical Certificate';

interface WireOption {
  id: number;
  name: string;
}

/** Lists a second option of this name, after the real one. */
function addNamesake(name: string) {
  return rewriteJson<{ data: WireOption[] | { data: WireOption[] } }>(({ data }) => {
    const options = Array.isArray(data) ? data : data.data;
    const real = options.find((option) => option.name === name);
    if (real) options.push({ ...real, id: 9999 });
  });
}

test('after a restart with no link all three forms work, and a name that two options share is left to the user', async ({
  extension,
  server,
  faultProxy,
}) => {
  faultProxy.always(/common\/cities/, addNamesake('Jakarta'));
  faultProxy.always(/master\/documents/, addNamesake(MEDICAL));
  let page = await extension.openTab();
  await signIn(page, server);
  await waitForOptions(page);
  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab();

  await openCreateForm(page);
  await fillForm(page, ECDIS);
  await submitForReview(page);

  await rowAction(page, DRAFT, 'Edit');
  await expect(select(page, 'Issuer')).toHaveValue('STIP Jakarta');
  await expect(page.getByText('It was Jakarta. Choose it again from the list.')).toBeVisible();
  await expectStillNeeded(page, ['Issued Place', 'Confirmation']);
  await fillForm(page, { number: 'BRM-AT-SEA', place: 'Jakarta' });
  await saveAsDraft(page);

  await rowAction(page, MEDICAL, 'Renew');
  await expectStillNeeded(page, ['Document']);
  await select(page, 'Document').click();
  await expect(page.getByRole('option')).toHaveText([MEDICAL, MEDICAL]);
  await choose(page, 'Document', MEDICAL);
  await fillForm(page, { ...ECDIS, category: undefined, document: undefined, number: 'MED-AT-SEA' });
  await submitForReview(page);
  await expect(unsent(page, 'Waiting')).toHaveCount(3);

  faultProxy.comeBack();
  await refresh(page);
  await expect(unsent(page)).toHaveCount(0);
  const api = await server.signIn();
  expect(await filesOnServer(api, ECDIS.number)).toHaveLength(1);
  expect((await listedRow(api, DRAFT)).latest_document).toMatchObject({
    number: 'BRM-AT-SEA',
    city: { name: 'Jakarta' },
  });
  expect((await listedRow(api, MEDICAL)).latest_document).toMatchObject({ number: 'MED-AT-SEA', version: 2 });
  expect(faultProxy.requests(STORE)).toHaveLength(3);
});

test('a stalled link opens a draft from its row, and a change on the server meanwhile is put to the user', async ({
  extension,
  server,
  faultProxy,
}) => {
  const api = await server.signIn();
  const draft = async () => (await listedRow(api, DRAFT)).latest_document;
  const { id, number } = await draft();
  const { formData } = await api.get(`/cdss/get-document-form-data?id=${id}`);
  const kept = ['document_category_id', 'document_id', 'issuer_id', 'city_id'].map((name) => [name, formData[name]]);
  const changeAshore = (to: string) =>
    api.store({
      ...Object.fromEntries(kept),
      id,
      number: to,
      issued_date: '2024-03-01',
      expired_date: '2039-03-01',
      status: 'draft',
    });
  const page = await extension.openTab();
  await signIn(page, server);
  await waitForOptions(page);

  const stalled = faultProxy.hold(/get-document-form-data\?id/, 'before forwarding');
  await rowAction(page, DRAFT, 'Edit');
  await expect(field(page, 'Document Number')).toHaveValue(String(number));
  await fillForm(page, { number: 'MINE-1' });
  await changeAshore('ASHORE-1');
  stalled.release();
  await saveAsDraft(page);
  const question = unsent(page, 'has changed on the server');
  await expect(question).toBeVisible();
  expect((await draft()).number).toBe('ASHORE-1');
  await question.getByRole('button', { name: 'Send anyway' }).click();
  await expect(unsent(page)).toHaveCount(0);
  expect((await draft()).number).toBe('MINE-1');

  await rowAction(page, DRAFT, 'Edit');
  await fillForm(page, { number: 'MINE-2' });
  await changeAshore('ASHORE-2');
  await saveAsDraft(page);
  await question.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('definition').filter({ hasText: 'ASHORE-2' })).toBeVisible();
  await expect(field(page, 'Document Number')).toHaveValue('MINE-2');
  await saveAsDraft(page);
  await expect.poll(async () => (await draft()).number).toBe('MINE-2');
  expect(faultProxy.requests(STORE)).toHaveLength(2);
});
