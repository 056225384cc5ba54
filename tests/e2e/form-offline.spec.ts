import { select } from '../steps/controls';
import { clearSearch, refresh, rowAction, unsent } from '../steps/dashboard';
import { ECDIS, fillForm, openCreateForm, STORE, saveAsDraft, submitForReview } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { listedRow } from './steps/document-list';
import { pickListsOf } from './steps/filled-form';
import { signedInTab } from './steps/session';

const DRAFT = 'Bridge Resource';
const MEDICAL = 'Seafarer Medical Certificate';

test('after a restart with no link all three forms work', async ({ extension, server, faultProxy }) => {
  let page = await signedInTab(extension, server);
  await pickListsOf(page);
  faultProxy.goDown();
  await extension.restart();
  page = await extension.openTab();

  await openCreateForm(page);
  await fillForm(page, ECDIS);
  await submitForReview(page);

  await rowAction(page, DRAFT, 'Edit');
  await expect(select(page, 'Issuer')).toHaveValue('STIP Jakarta');
  await fillForm(page, { number: 'BRM-AT-SEA' });
  await saveAsDraft(page);

  await rowAction(page, MEDICAL, 'Renew');
  await fillForm(page, { number: 'MED-AT-SEA', issued: ECDIS.issued, expiry: ECDIS.expiry, file: ECDIS.file });
  await submitForReview(page);
  await clearSearch(page);
  await expect(unsent(page, 'Waiting')).toHaveCount(3);

  faultProxy.comeBack();
  await refresh(page);
  await expect(unsent(page)).toHaveCount(0);
  const api = await server.signIn();
  expect(await api.filesNumbered(ECDIS.number)).toHaveLength(1);
  expect((await listedRow(api, DRAFT)).latest_document).toMatchObject({
    number: 'BRM-AT-SEA',
    city: { name: 'Jakarta' },
  });
  expect((await listedRow(api, MEDICAL)).latest_document).toMatchObject({ number: 'MED-AT-SEA', version: 2 });
  expect(faultProxy.requests(STORE)).toHaveLength(3);
});
