import type { Page } from '@playwright/test';
import { CREW_WITH_DOCUMENTS, CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { CrewApi } from '../server/crew-api';
import { goBack, toast } from '../steps/controls';
import { expectCounts, refresh, rowAction, summaryCard, unsent } from '../steps/dashboard';
import { choose, openCreateForm } from '../steps/form';
import { chooseLogOut, requestCode, requestCodeButton, sharedComputerBox, typeCode } from '../steps/sign-in';
import { expect, test } from './harness/fixtures';
import type { FaultProxy } from './harness/proxy/fault-proxy';
import type { LocalServer } from './harness/server/local-server';
import { signedInTab, signIn, tokenSentTo } from './steps/session';

async function expireSession(dashboard: Page, server: LocalServer, proxy: FaultProxy) {
  const held = proxy.hold('GET /api/cdss/get-document-list', 'before forwarding');
  await refresh(dashboard);
  await held.reached;
  await new CrewApi(server, tokenSentTo(proxy)).post('/auth/logout');
  held.release();
  await expect(toast(dashboard, 'Session expired. Please log in again.')).toBeVisible();
}

test('a toast that names a document ends with the session, though another window ended it', async ({
  extension,
  server,
}) => {
  const tab = await signedInTab(extension, server);
  const panel = await extension.openPanel();
  // Playwright keeps every tab visible. In a hidden one a toast's clock stops.
  await tab.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
  });
  await rowAction(tab, 'US C1', 'Download');
  await expect(toast(tab, 'Downloaded US C1')).toBeVisible();

  await chooseLogOut(panel);
  // The downloaded file is kept on this computer, and would be lost.
  await panel.getByRole('button', { name: 'Log out anyway' }).click();
  await expect(toast(panel, 'Logged out successfully')).toBeVisible();
  await expect(requestCodeButton(tab)).toBeVisible();
  await expect(tab.locator('body')).not.toContainText('US C1');
});

test('on a shared computer the next person starts at the dashboard, wherever a session ended', async ({
  extension,
  server,
  faultProxy,
}) => {
  const panel = await extension.openPanel();
  await sharedComputerBox(panel).check();
  await signIn(panel, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  await summaryCard(panel, 'Expired').click();
  await expect(panel).toHaveURL(/status=expired/);
  const tab = await extension.openTab('/sea-service');
  await tab.getByRole('button', { name: 'Paste from a CV' }).click();
  await tab.getByLabel('Paste the table here').fill('MT Sinar Fajar');

  await expireSession(panel, server, faultProxy);

  await signIn(panel, server, CREW_WITHOUT_DOCUMENTS);
  await expect(panel).toHaveURL(/#\/$/);
  await panel.goto(extension.url('sidepanel.html#/sea-service'));
  await panel.getByRole('button', { name: 'Paste from a CV' }).click();
  await expect(panel.getByLabel('Paste the table here')).toHaveValue('');
  await expect(tab.getByRole('dialog')).toBeHidden();
});

test('a page that stays open shows what was stored with the shared box set the other way', async ({
  extension,
  server,
  faultProxy,
}) => {
  const tab = await extension.openTab('/readiness');
  const signOn = tab.getByRole('textbox', { name: 'Sign-on Date' });
  const go = (route: string) => tab.goto(extension.url(`sidepanel.html#${route}`));
  await signIn(tab, server);
  await signOn.fill('15/03/2041');
  await tab.getByRole('button', { name: '6 months' }).click();
  await go('/');
  await openCreateForm(tab);
  await choose(tab, 'Document', 'ECDIS');
  await goBack(tab);
  await expect(unsent(tab)).toContainText(['ECDIS']);

  for (const shared of [true, false]) {
    await go('/');
    await expireSession(tab, server, faultProxy);
    await sharedComputerBox(tab).setChecked(shared);
    await requestCode(tab);
    await typeCode(tab, await server.nextCode(CREW_WITH_DOCUMENTS));
    if (shared) {
      await expect(tab.getByText('You have 1 unsent document saved on this computer.')).toBeVisible();
      await tab.getByRole('button', { name: 'Move my work into this session' }).click();
    }
    await expectCounts(tab, [14, 2, 4, 2]);
    await expect(unsent(tab)).toContainText(['ECDIS']);
    await go('/readiness');
    await expect(signOn).toHaveValue('15 March 2041');
  }
});
