import { readFileSync, statSync } from 'node:fs';
import { expect, test } from '../e2e/harness/fixtures';
import { signIn } from '../e2e/steps/session';
import { ECDIS, fillForm, openCreateForm, STORE, submitForReview } from '../steps/form';
import { convert, PHOTOS } from './instruments/photos';
import { untilQuiet } from './instruments/quiet-link';
import { seconds } from './report/figures';
import { measures, record } from './report/record';

const SHIP_LINK = { bitsPerSecond: 256_000, roundTripMs: 700 };

/** A PDF is sent byte for byte, so this one stands for the photos as they were taken. */
function pdfAsLargeAsPhotos() {
  const size = PHOTOS.reduce((sum, photo) => sum + statSync(photo).size, 0);
  const scan = readFileSync(ECDIS.file);
  const ending = scan.lastIndexOf('startxref');
  const padding = Buffer.alloc(size - scan.length, '\n');
  const buffer = Buffer.concat([scan.subarray(0, ending), padding, scan.subarray(ending)]);
  return { name: 'originals.pdf', buffer };
}

test('two photos on a slow link', measures('slowLink'), async ({ extension, server, faultProxy }) => {
  const tab = await extension.openTab();
  await signIn(tab, server);
  await untilQuiet(faultProxy);
  await tab.close();

  async function timeSending(document: string, files: Parameters<typeof convert>[1]) {
    const panel = await extension.openPanel();
    await openCreateForm(panel);
    await fillForm(panel, { ...ECDIS, category: undefined, file: undefined, document, number: `BENCH-${document}` });
    faultProxy.throttle(SHIP_LINK);
    const earlier = faultProxy.requests(STORE).length;
    const save = () => faultProxy.requests(STORE)[earlier];

    const preparing = await convert(panel, files);
    const submitted = performance.now();
    await submitForReview(panel);
    await expect.poll(save).toBeDefined();
    // The worker carries on alone, and no spinner takes processor time from it.
    await panel.close();
    await expect.poll(() => save()?.status, { intervals: [50], timeout: 10 * 60_000 }).toBe(200);
    const sending = performance.now() - submitted;
    faultProxy.throttle();
    await untilQuiet(faultProxy);
    return { preparing, sending };
  }

  const photos = await timeSending('ECDIS', PHOTOS);
  const { sending: originals } = await timeSending('Advanced Oil Tanker', pdfAsLargeAsPhotos());
  const converted = photos.preparing + photos.sending;
  const value = originals / converted;
  await record('slowLink', {
    value,
    text: `${value.toFixed(1)} × (${seconds(converted)} against ${seconds(originals)})`,
  });
});
