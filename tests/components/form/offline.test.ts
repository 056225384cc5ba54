import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { ECDIS, STORE } from '../../steps/form';
import { link, rewriteJson } from '../harness/link';
import { server } from '../harness/server';
import { seedSession, signIn } from '../harness/session';
import { openTab } from '../harness/surfaces';
import { expectCount, expectTexts, expectVisible } from '../steps/page';
import {
  choose,
  expectStillNeeded,
  field,
  fillForm,
  refresh,
  rowAction,
  saveAsDraft,
  select,
  submitForReview,
  unsent,
  unsentAction,
} from '../steps/shared';

const DRAFT = 'Bridge Resource';
const MEDICAL = 'Seafarer Medical Certificate';

/** Lists a second option of this name, after the real one. */
function addNamesake(name: string) {
  return rewriteJson(({ data }) => {
    const options = Array.isArray(data) ? data : data.data;
    const real = options.find((option) => option.name === name);
    if (real) options.push({ ...real, id: 9999 });
  });
}

test('with no link, a name that two options share is left to the user', async () => {
  link.always(/common\/cities/, addNamesake('Jakarta'));
  link.always(/master\/documents/, addNamesake(MEDICAL));
  await signIn();
  link.goDown();
  await openTab();

  await rowAction(DRAFT, 'Edit');
  await expect.element(select('Issuer')).toHaveValue('STIP Jakarta');
  await expectVisible(page.getByText('It was Jakarta. Choose it again from the list.'));
  await expectStillNeeded(['Issued Place', 'Confirmation']);
  await fillForm({ number: 'BRM-AT-SEA', place: 'Jakarta' });
  await saveAsDraft();

  await rowAction(MEDICAL, 'Renew');
  await expectStillNeeded(['Document']);
  await select('Document').click();
  await expectTexts(page.getByRole('option'), [MEDICAL, MEDICAL]);
  await choose('Document', MEDICAL);
  await fillForm({ ...ECDIS, category: undefined, document: undefined, number: 'MED-AT-SEA' });
  await submitForReview();
  await expectCount(unsent('Waiting'), 2);

  link.comeBack();
  await refresh();
  await expectCount(unsent(), 0);
  const api = await server.signIn();
  expect((await api.row(DRAFT)).latest_document).toMatchObject({
    number: 'BRM-AT-SEA',
    city: { name: 'Jakarta' },
  });
  expect((await api.row(MEDICAL)).latest_document).toMatchObject({ number: 'MED-AT-SEA', version: 2 });
  expect(link.requests(STORE)).toHaveLength(2);
});

test('a stalled link opens a draft from its row, and a change on the server meanwhile is put to the user', async () => {
  const api = await server.signIn();
  const draft = async () => (await api.row(DRAFT)).latest_document;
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
  await seedSession();
  await openTab();

  const stalled = link.hold(/get-document-form-data\?id/);
  await rowAction(DRAFT, 'Edit');
  await expect.element(field('Document Number')).toHaveValue(String(number));
  await fillForm({ number: 'MINE-1' });
  await changeAshore('ASHORE-1');
  stalled.release();
  await saveAsDraft();
  const question = unsent('has changed on the server');
  await expectVisible(question);
  expect((await draft()).number).toBe('ASHORE-1');
  await unsentAction('has changed on the server', 'Send anyway');
  await expectCount(unsent(), 0);
  expect((await draft()).number).toBe('MINE-1');

  await rowAction(DRAFT, 'Edit');
  await fillForm({ number: 'MINE-2' });
  await changeAshore('ASHORE-2');
  await saveAsDraft();
  await question.getByRole('button', { name: 'Edit' }).click();
  await expectVisible(page.getByRole('definition').filter({ hasText: 'ASHORE-2' }));
  await expect.element(field('Document Number')).toHaveValue('MINE-2');
  await saveAsDraft();
  await expect.poll(async () => (await draft()).number).toBe('MINE-2');
  expect(link.requests(STORE)).toHaveLength(2);
});
