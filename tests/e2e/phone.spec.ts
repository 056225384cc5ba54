import type { Locator, Page } from '@playwright/test';
import { certificatePdf } from '../certificates/certificate-pdf';
import { openPages, pageNames, summary } from '../steps/attachment';
import { field, select } from '../steps/controls';
import { rows } from '../steps/dashboard';
import { quarteredJpeg } from '../steps/pictures';
import { expect, test } from './harness/fixtures';
import { choosePaths, importEntry, writeFolder } from './steps/import';
import { signedInTab } from './steps/session';
import { writesUnderWay } from './steps/storage';
import { emulateTouch, touchFaults } from './steps/touch';
import { attach, fileOf } from './steps/uploads';

const UPRIGHT = { width: 360, height: 740 };
const ON_ITS_SIDE = { width: 740, height: 360 };
const ECDIS = {
  document: 'ECDIS',
  number: '6200000001070126',
  issued: '2026-03-01',
  expiry: '2031-03-01',
  issuer: 'STIP Jakarta',
  place: 'Surabaya',
};

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const goTo = (page: Page, route: string) => page.evaluate((hash) => location.assign(`#${hash}`), route);

async function middleOf(control: Locator) {
  // This waits until it has stopped moving.
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a finger can hit every control, pinch a scan, reorder pages and move a corner', async ({ extension, server }) => {
  const page = await signedInTab(extension, server, { size: UPRIGHT });
  const touch = await emulateTouch(page);
  await page.reload();
  async function expectFit(shown: Locator) {
    await expect(shown).toBeVisible();
    for (const size of [ON_ITS_SIDE, UPRIGHT]) {
      await page.setViewportSize(size);
      await expect.poll(() => touchFaults(page)).toEqual([]);
    }
  }

  await expectFit(button(page, /^Actions for/));
  await rows(page).getByRole('link', { name: 'Survival Craft' }).click();
  const scan = page.getByRole('img', { name: 'Page 1 of 1' });
  await expectFit(scan);
  const { x, y } = await middleOf(page.getByRole('region', { name: /^Preview of/ }));
  const before = await scan.boundingBox();
  const spread = (way: number): Parameters<typeof touch>[0] => [
    { x: x + 40 * way, y },
    { x: x + 80 * way, y },
  ];
  await touch(spread(-1), spread(1));
  await expect.poll(async () => (await scan.boundingBox()).width / before.width).toBeCloseTo(2, 1);
  expect((x - (await scan.boundingBox()).x) / (x - before.x), 'the same spot is between the fingers').toBeCloseTo(2, 1);

  await goTo(page, '/readiness');
  await expectFit(select(page, 'Rank'));
  await goTo(page, '/sea-service');
  await expectFit(button(page, 'Add voyage'));
  await goTo(page, '/preferences');
  await expectFit(button(page, 'Back up'));
  await goTo(page, '/import');
  await expectFit(button(page, 'Take a photo'));
  await goTo(page, '/document/create');
  await expectFit(button(page, /^Choose a file/));

  for (const name of ['red.jpg', 'blue.jpg']) {
    const [camera] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Take a photo').click()]);
    expect(await camera.element().getAttribute('capture')).toBe('environment');
    const photo = await quarteredJpeg(page, name === 'red.jpg' ? 'RRRR' : 'BBBB');
    await camera.setFiles({ ...fileOf(name, photo), mimeType: 'image/jpeg' });
  }
  await expect(summary(page)).toContainText('2 pages');
  await openPages(page);
  await expectFit(button(page, 'Crop Page 1'));
  const handles = pageNames(page).locator('[aria-roledescription]');
  await touch([await middleOf(handles.first()), await middleOf(handles.last())]);
  await expect(pageNames(page)).toContainText(['blue.jpg', 'red.jpg']);

  // The list ignores clicks for a moment after a drag.
  await button(page, 'Crop Page 1').press('Enter');
  const corner = button(page, 'Top left corner');
  await expectFit(page.getByRole('dialog').getByRole('img'));
  const start = await middleOf(corner);
  // Held by its edge, it moves as far as the finger does.
  await touch([
    { x: start.x + 12, y: start.y },
    { x: start.x + 52, y: start.y + 30 },
  ]);
  await expect
    .poll(() => middleOf(corner))
    .toEqual({ x: expect.closeTo(start.x + 40, 0), y: expect.closeTo(start.y + 30, 0) });
});

test('work that keeps stopping the page waits to be asked for, and loses nothing', async ({
  extension,
  server,
  tempDir,
}) => {
  const page = await signedInTab(extension, server, { route: '/document/create', size: UPRIGHT });
  // A thread never answers the call that the window's name matches. The name outlasts a reload.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (window.name && message.path?.join().match(window.name)) window.isStuck = true;
      else postMessage.call(this, message, ...rest);
    };
  });
  await page.reload();
  const stickAt = (call: string) => page.evaluate((name) => void Object.assign(window, { name }), call);
  async function stopTwice() {
    for (let stops = 0; stops < 2; stops++) {
      await expect.poll(() => page.evaluate(() => window.isStuck)).toBe(true);
      await writesUnderWay(page);
      await page.reload();
    }
  }
  const pdf = await certificatePdf(ECDIS);

  await stickAt('.');
  await attach(page, fileOf('ecdis.pdf', pdf));
  await stopTwice();
  await expect(page.getByText('1 file is waiting to be added.')).toBeVisible();
  await stickAt('textLayer');
  await button(page, 'Add now').click();
  await stopTwice();
  await expect(page.getByText('Reading has stopped. Your file is kept.')).toBeVisible();
  await expect(summary(page)).toContainText('ecdis.pdf');
  await stickAt('');
  await button(page, /^Try again/i).click();
  await expect(field(page, 'Document Number')).toHaveValue(ECDIS.number);

  await goTo(page, '/import');
  await stickAt('textLayer');
  await choosePaths(page, 'Choose files', `${await writeFolder(tempDir, { 'scan.pdf': pdf })}/scan.pdf`);
  await stopTwice();
  await expect(page.getByText(/^The page closed twice/)).toBeVisible();
  await button(page, 'Add it unread').click();
  await importEntry(page, /scan\.pdf/)
    .getByRole('button', { expanded: false })
    .first()
    .click();
  await expect(page.getByText('Reading has stopped. Your file is kept.')).toBeVisible();
});
