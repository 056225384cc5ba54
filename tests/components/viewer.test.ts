import { beforeEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { putFile } from '@/lib/files/file-store';
import { BLANK_VALUES } from '@/lib/form/form-values';
import { askWorker } from '@/lib/messages/ask-worker';
import { fakeBrowser } from './harness/fake-browser';
import { answer, link } from './harness/link';
import { server } from './harness/server';
import { currentOwner, seedSession, signIn } from './harness/session';
import { currentRoute, openPanel, openTab } from './harness/surfaces';
import { upload } from './harness/uploads';
import { pdfOf } from './steps/made-files';
import { expectTexts, expectVisible, savedBy } from './steps/page';
import { bytesOf, pdfNamed } from './steps/seeded-form';
import { button, createLink, expectAccessibleAndFitting, findRow, goBack, rowAction } from './steps/shared';

const FILES = /^GET \/files\//;
const sheet = (name = 'Page 1 of 1') => page.getByRole('img', { name });
const heading = (name) => page.getByRole('heading', { name });
const serve = (body) => link.always(FILES, answer({ status: 200, body }));
const openByName = async (name) => (await findRow(name)).getByRole('link', { name }).click();

beforeEach(seedSession);

test("a document's name opens its file and details, and the next follows in the list's order", async () => {
  const copy = vi.mocked(navigator.clipboard.writeText);
  const { id, latest_document } = await (await server.signIn()).row('Police Clearance');
  await openTab();
  await page.getByRole('link', { name: 'Police Clearance' }).click();
  await expectVisible(sheet());
  expect([currentRoute(), document.title]).toEqual([`/document/view/${id}`, 'View | Document']);
  await expectVisible(heading('View Document'));
  await expectVisible(button(/^Actions for Police/));
  await expectAccessibleAndFitting();
  await button('Copy Document Number').click();
  expect(copy).toHaveBeenCalledWith(latest_document.number);

  await button('Next document').click();
  await expectVisible(heading("Seaman's Book"));
  await expectVisible(sheet());
  await goBack();
  await expectVisible(createLink());

  await openByName('Passport');
  for (const step of ['Previous document', 'Next document'])
    await expect.element(button(step)).toHaveAttribute('aria-disabled', 'true');
});

test('a shared computer offers no value for the clipboard, and Log out empties that', async () => {
  const copy = vi.mocked(navigator.clipboard.writeText);
  await askWorker('logOut', {});
  await signIn({ shared: true });
  await openPanel();
  await openByName('Police Clearance');
  await expectVisible(sheet());
  expect(button(/^Copy /).elements()).toEqual([]);
  await button('Log out').click();
  await expectVisible(button('Request OTP'));
  expect(copy.mock.calls).toEqual([['']]);
});

test('a page is turned over, zoomed and turned in a narrow panel', async () => {
  serve(await pdfOf('three.pdf', [0, 0, 0]));
  await openPanel();
  await openByName('Police Clearance');
  await expectVisible(sheet('Page 1 of 3'));
  const pageField = page.getByRole('textbox', { name: 'Page number' });
  await pageField.fill('30');
  await userEvent.keyboard('{Enter}');
  await expectVisible(sheet('Page 3 of 3'));
  await button('Previous page').click();
  await expect.element(pageField).toHaveValue('2');
  await expectVisible(sheet('Page 2 of 3'));
  const size = () => sheet('Page 2 of 3').element().getBoundingClientRect();
  await expect.poll(() => size().height > size().width).toBe(true);
  const fitted = size().width;
  await button('Zoom in').click();
  await expect.poll(() => size().width).toBeCloseTo(fitted * 1.5, 0);
  await expect.poll(() => sheet('Page 2 of 3').element().width).toBe(Math.round(size().width));
  await button('Turn the view').click();
  await expect.poll(() => size().height < size().width).toBe(true);
  await expectAccessibleAndFitting();

  await button('Print').click();
  await expect.poll(() => fakeBrowser.tabs.create).toHaveBeenCalledWith({ url: `${location.href}?print` });
  await button('Show').click();
  await expect
    .poll(() => fakeBrowser.windows.create)
    .toHaveBeenCalledWith({ url: `${location.href}?show`, type: 'popup', state: 'fullscreen' });
});

test('the version in force comes first and stays, and a renewal that was never fetched says that it is not here', async () => {
  await openPanel();
  await openByName('Survival Craft');
  await expectVisible(sheet());
  await expectVisible(page.getByText('Valid until 05 January 2027'));
  await expectTexts(page.getByRole('list', { name: 'Versions' }).getByRole('listitem'), [
    /^Renewal.*Waiting for verification.*Needs a link/s,
    /^Version 1.*In force.*Opens with no link/s,
  ]);

  link.goDown();
  await page.getByRole('link', { name: 'Renewal' }).click();
  await expectVisible(page.getByText('Not on this computer, and there is no link to fetch it.'));
  expect(page.getByText('Valid until').query()).toBeNull();
  await expectAccessibleAndFitting();
  await page.getByRole('link', { name: 'In force' }).click();
  await expectVisible(sheet());
});

test('a scheduled renewal and an unsent new document open from the outbox with no link', async () => {
  const { id, latest_document } = await (await server.signIn()).row('Passport');
  const owner = await currentOwner();
  const pdf = await pdfOf('two.pdf', [0, 0]);
  const file = { ...(await putFile(owner, pdf, pdf.name, 'application/pdf')), pages: [], wantsOriginal: false };
  const source = await askWorker('openForm', { ...owner, versionId: String(latest_document.id) });
  const queue = (id, form, whenRenewalOpens) => {
    const saved = { id, entries: { ...BLANK_VALUES, file }, refusal: null, savedAt: Date.now(), ...form };
    const values = { ...source.values, expiryDate: '2031-03-15' };
    const work = { kind: 'save', form: saved, values, issuer: null, place: null, forReview: true, whenRenewalOpens };
    return askWorker('queueWork', { ...owner, id, work });
  };
  link.goDown();
  await queue('renewal', { mode: 'renew', name: 'Passport', source }, true);
  await queue('new', { mode: 'create', name: 'Visa', source: null });

  await openPanel(`/document/view/${id}`);
  await page.getByRole('link', { name: /Scheduled for .*Opens with no link/ }).click();
  await expectVisible(sheet('Page 1 of 2'));
  await expectVisible(page.getByText('Expiry date 15 March 2031'));
  expect(await bytesOf(await savedBy(() => button('Download').click()))).toEqual(await bytesOf(pdf));

  await openPanel('/document/view/unsent:new');
  await expectVisible(heading('Visa'));
  await expectVisible(sheet('Page 1 of 2'));
});

test('a PDF that the server gives with a blank line before it opens and downloads', async () => {
  const pdf = await upload('leading-crlf.pdf');
  serve(pdf);
  await openTab();
  expect(await bytesOf(await savedBy(() => rowAction('Police Clearance', 'Download')))).toEqual(await bytesOf(pdf));
  await openByName('Police Clearance');
  await expectVisible(sheet());
});

test('a picture that is cut off says that it cannot be shown', async () => {
  serve((await upload('photo.jfif')).slice(0, 100));
  await openTab();
  await openByName('Police Clearance');
  await expectVisible(page.getByText('This file cannot be shown here.'));
});

test('a file that cannot be drawn says so, and an unknown document is not found', async () => {
  serve(pdfNamed('damaged.pdf'));
  await openTab();
  await openByName('Police Clearance');
  await expectVisible(page.getByText('This file cannot be shown here.'));
  await openTab('/document/view/987654');
  await expectVisible(page.getByText('Document Not Found'));
});
