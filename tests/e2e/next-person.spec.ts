import { expect, test } from './harness/fixtures';
import { CREW_WITHOUT_DOCUMENTS } from './harness/server/crew';
import { CrewApi } from './harness/server/crew-api';
import { expectCounts, refresh, rowAction, summaryCard, toast } from './steps/dashboard';
import { logOut, requestCodeButton, sharedComputerBox, signIn, tokenSentTo } from './steps/sign-in';

test('a toast that names a document ends with the session, though another window ended it', async ({
  extension,
  server,
}) => {
  const tab = await extension.openTab();
  await signIn(tab, server);
  const panel = await extension.openPanel();
  // Playwright keeps every tab visible. In a hidden one a toast's clock stops.
  await tab.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
  });
  await rowAction(tab, 'US C1', 'Download');
  await expect(toast(tab, 'Downloaded US C1')).toBeVisible();

  await logOut(panel);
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

  const held = faultProxy.hold('GET /api/cdss/get-document-list', 'before forwarding');
  await refresh(panel);
  await held.reached;
  await new CrewApi(server, tokenSentTo(faultProxy)).post('/auth/logout');
  held.release();
  await expect(toast(panel, 'Session expired. Please log in again.')).toBeVisible();

  await signIn(panel, server, CREW_WITHOUT_DOCUMENTS);
  await expect(panel).toHaveURL(/#\/$/);
});
