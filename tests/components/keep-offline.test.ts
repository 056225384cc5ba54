import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { fakeBrowser } from './harness/fake-browser';
import { answer, dropRequest, link, rewriteJson } from './harness/link';
import { seedSession } from './harness/session';
import { openPanel } from './harness/surfaces';
import { rowNamed, seedEditedList } from './steps/documents';
import { expectHidden, expectTexts, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting, offlineLine, rowAction, toast } from './steps/shared';

const FILE_CALL = /^GET \/files\//;
const dialog = () => page.getByRole('dialog');

test('a captive portal’s page is never kept, and a file that is not here says so', async () => {
  await seedSession();
  await openPanel();
  link.once(FILE_CALL, answer({ status: 200, body: new Blob(['<h1>Ship Wi-Fi</h1>'], { type: 'application/pdf' }) }));
  await rowAction('Seaman', 'Keep offline');
  await expectVisible(page.getByText('1 could not be fetched'));
  await button('See why').click();
  await expect.element(dialog()).toHaveTextContent('What arrived is not a PDF or an image.');
  await expectTexts(dialog().getByRole('listitem'), ["Seaman's Book (Buku Pelaut)"]);
  await expectAccessibleAndFitting();
  await button('Retry').click();
  await expectVisible(offlineLine(1));

  link.goDown();
  await rowAction('Passport', 'Download');
  await expectVisible(toast('Not on this computer, and there is no link to fetch it.'));
});

test('fetching the rest can be cancelled, asks for a file host, outlasts a lost link, and can be turned off', async () => {
  const names = ['Passport', 'Survival Craft', 'Bridge', 'GMDSS'];
  await seedEditedList((list) => list.splice(0, list.length, ...names.map((name) => rowNamed(list, name))));
  await openPanel();
  await expectVisible(offlineLine(0));
  const stalled = link.hold(FILE_CALL);
  await button('Fetch the rest').click();
  await stalled.reached;
  await expectVisible(page.getByText('Fetching 1 of 4'));
  await expectAccessibleAndFitting();
  await button('Cancel').click();
  await expectVisible(offlineLine(0));
  stalled.release();

  link.always(
    'GET /api/cdss/get-document-url',
    rewriteJson(({ data }) => Object.assign(data, { url: data.url.replace('127.0.0.1', 'localhost') })),
  );
  // A call to a host that is not allowed fails as if there were no link.
  const notAllowed = link.always(FILE_CALL, dropRequest());
  fakeBrowser.permissions.contains.mockImplementation(async ({ origins }) => !origins?.includes('http://localhost/*'));
  await button('Fetch the rest').click();
  await button('See why').click();
  await expect.element(dialog()).toHaveTextContent('not allowed this extension to reach http://localhost:8787');
  notAllowed.remove();
  fakeBrowser.permissions.contains.mockReset();
  const retried = link.hold(FILE_CALL);
  await button('Allow access').click();
  await expectHidden(dialog());
  await retried.reached;
  await expectVisible(page.getByText('Fetching 1 of 4'));
  link.goDown();
  await button('See why').click();
  await expect.element(dialog()).toHaveTextContent('There is no link to the server.');
  expect(fakeBrowser.permissions.request).toHaveBeenCalledExactlyOnceWith({ origins: ['http://localhost/*'] });
  link.comeBack();
  await button('Retry').click();
  await expectVisible(offlineLine(4));
  expect(link.requests(FILE_CALL).filter(({ headers }) => headers.authorization)).toEqual([]);

  await openPanel('/preferences');
  // The waiting renewal has a file beside the one in force.
  await expectVisible(page.getByText(/^5 files kept, using \d+ kB$/));
  await page.getByRole('checkbox', { name: 'Keep files' }).click();
  await button('Remove and stop').click();
  await expectVisible(page.getByText('No files are kept'));
  await expect.element(page.getByRole('checkbox', { name: 'Keep files' })).not.toBeChecked();
  await expectAccessibleAndFitting();
});
