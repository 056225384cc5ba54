import { expectCounts, refresh, rows } from '../steps/dashboard';
import { expect, test } from './harness/fixtures';
import { pickListsOf } from './steps/filled-form';
import { queue, scanned } from './steps/outbox';
import { signedInPanel } from './steps/session';

test('with a contract, unsent work and no link, the real panel starts its list within 285 px and shows six rows', async ({
  extension,
  server,
  faultProxy,
}) => {
  const panel = await signedInPanel(extension, server);
  await pickListsOf(panel);
  await panel.goto(extension.url('sidepanel.html#/readiness'));
  await panel.getByRole('button', { name: '6 months' }).click();
  await panel.goto(extension.url('sidepanel.html#/'));
  faultProxy.goDown();
  await queue(panel, scanned('ECDIS', 'FIT-1'));
  await refresh(panel);
  await panel.evaluate(() => scrollTo(0, 0));
  await expectCounts(panel, [14, 2, 4, 2]);
  expect(await panel.evaluate(() => [innerWidth, innerHeight, scrollY])).toEqual([360, 665, 0]);
  await expect(panel.getByRole('button', { name: 'Not updated' })).toBeInViewport({ ratio: 1 });
  await expect(panel.getByRole('button', { name: /in order$/ })).toBeInViewport({ ratio: 1 });
  expect((await rows(panel).first().boundingBox()).y).toBeLessThanOrEqual(285);
  await expect(rows(panel).nth(5)).toBeInViewport({ ratio: 1 });
});
