import type { WireList } from '../server/crew-api';
import { rowAction, rows } from '../steps/dashboard';
import { expect, test } from './harness/fixtures';
import { rewriteJson } from './harness/proxy/faults';
import { LIST_CALL, rowNamed } from './steps/document-list';
import { signedInTab } from './steps/session';

test('with nothing due, a rejection marks the badge and the popup until it is put away', async ({
  extension,
  server,
  faultProxy,
}) => {
  faultProxy.always(
    LIST_CALL,
    rewriteJson<{ data: WireList }>(({ data }) => {
      data.cardData = { active: 1, less_one_month: 0, less_two_weeks: 0, expired: 0 };
      data.dataTableData = ['Passport', 'Ship Security'].map((name) => rowNamed(data.dataTableData, name));
    }),
  );
  const marked = { text: '•', title: expect.stringContaining('To do: 1') };
  await signedInTab(extension, server);
  await expect.poll(() => extension.badge()).toMatchObject(marked);

  const popup = await extension.openPopup();
  await expect(popup.getByRole('listitem')).toHaveText([/Ship Security.*Rejected/]);
  const panel = await extension.pageOpenedBy('sidepanel.html', () =>
    popup.getByRole('button', { name: 'To do · 1' }).click(),
  );
  await expect(rows(panel)).toHaveText([/Ship Security/]);
  await rowAction(panel, 'Ship Security', 'Put away');
  await expect.poll(() => extension.badge()).toMatchObject({ text: '' });
  await expect(rows(panel)).toHaveCount(0);

  await panel.getByRole('button', { name: 'Show 1 put away' }).click();
  await rowAction(panel, 'Ship Security', 'Bring back');
  await expect.poll(() => extension.badge()).toMatchObject(marked);
});
