import { expect, test } from './harness/fixtures';
import { expectCounts, rows } from './steps/dashboard';
import { signedInPanel } from './steps/sign-in';

test('the real panel shows the four cards and two whole documents without scrolling', async ({ extension, server }) => {
  const panel = await signedInPanel(extension, server);
  await expectCounts(panel, [14, 2, 4, 2]);
  expect(await panel.evaluate(() => [innerWidth, innerHeight, scrollY])).toEqual([360, 665, 0]);
  await expect(panel.getByRole('region', { name: 'Summary' })).toBeInViewport({ ratio: 1 });
  await expect(rows(panel).nth(0)).toBeInViewport({ ratio: 1 });
  await expect(rows(panel).nth(1)).toBeInViewport({ ratio: 1 });
});
