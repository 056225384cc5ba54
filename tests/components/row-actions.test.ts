import { describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { LAYOUTS } from '../steps/sizes';
import { fakeBrowser } from './harness/fake-browser';
import { answer, link } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { currentRoute, openTab } from './harness/surfaces';
import { actionsOf, rowNamed, rowOf, seedEditedList } from './steps/documents';
import { expectTexts, expectVisible, savedBy } from './steps/page';
import { closeMenu, field, findRow, goBack, openViewer, rowAction, toast } from './steps/shared';

const URL_CALL = 'GET /api/cdss/get-document-url';
const ALWAYS = ['View', 'Download', 'History', 'Keep offline'];

const seedDistantExpiry = (name: string) =>
  seedEditedList((list) => {
    rowNamed(list, name).latest_document.expired_date = '2099-03-14';
  });

describe.each(LAYOUTS)('as $layout', ({ size }) => {
  test('each row offers what its status allows, and leads to its own document', async () => {
    const api = await server.signIn();
    await seedDistantExpiry('Passport');
    await openTab('/', size);

    for (const [name, offered] of Object.entries({
      Police: ['Renew', ...ALWAYS],
      Drug: ['Renew', ...ALWAYS],
      Passport: [...ALWAYS, 'Prepare renewal', 'Renewal opens on 01 March 2099'],
      Birth: ALWAYS,
      GMDSS: ALWAYS,
      Bridge: ['Edit', 'Submit for Review', ...ALWAYS, 'Put away'],
      'Ship Security': ['Create again', ...ALWAYS, 'Put away'],
      'Advanced Fire': ['Renew', 'View', 'Download', 'View version in force', 'History', 'Keep offline', 'Put away'],
    })) {
      await findRow(name);
      await actionsOf(name).click();
      await expectTexts(page.getByRole('menuitem'), offered);
      await closeMenu();
    }

    const latest = async (name: string) => (await api.row(name)).latest_document;
    for (const [name, action, route] of [
      ['Seaman', 'Renew', `renewal/${(await latest('Seaman')).id}`],
      ['Bridge', 'Edit', `edit/${(await latest('Bridge')).id}`],
      ['Seaman', 'History', `history/${(await api.row('Seaman')).id}`],
    ]) {
      await rowAction(name, action);
      await expect.poll(currentRoute).toBe(`/document/${route}`);
      await goBack();
    }
    await (await findRow('Ship Security')).getByRole('link', { name: 'Create again' }).click();
    await expect.element(field('Document Number')).toHaveValue((await latest('Ship Security')).number);
  });

  test('a file opens in a tab or is saved under a readable name, unless its link is a script', async () => {
    const api = await server.signIn();
    await seedDistantExpiry('US C1');
    await openTab('/', size);

    const visa = (await api.row('US C1')).latest_document;
    const saved = await savedBy(() => rowAction('US C1', 'Download'));
    expect(saved.name).toMatch(/^US C1.D Visa - v1 - expires 2099-03-14\.pdf$/);
    expect(new Uint8Array(await saved.arrayBuffer())).toEqual(await api.fileBytes(visa.id));

    const versions = await api.history((await api.row('Advanced Fire')).id);
    const tabsOpened = () => fakeBrowser.tabs.create.mock.calls.map(([{ url }]) => url);
    const { id } = versions.find(({ verification_status }) => verification_status === 'Rejected');
    await rowAction('Advanced Fire', 'View');
    await expect.poll(tabsOpened).toEqual([expect.stringMatching(`sidepanel.html#/document/view/.+version=${id}$`)]);
    location.hash = new URL(tabsOpened()[0]).hash;
    await page.getByRole('button', { name: 'Open in a new tab' }).click();
    await expect.poll(() => tabsOpened().slice(1)).toEqual([expect.stringContaining(`/files/${id}?`)]);
    await goBack();

    await rowAction('Advanced Fire', 'View version in force');
    await expect.element(page.getByRole('link', { name: 'In force' })).toHaveAttribute('aria-current', 'true');
    await goBack();

    link.always(URL_CALL, answer({ status: 200, body: { data: { url: 'javascript:alert(1)' } } }));
    await openViewer('Passport');
    await expectVisible(page.getByText('Failed to open the document'));
    await expectVisible(page.getByText('a link that is not a web address'));
    await goBack();
    await rowAction('Passport', 'Download');
    await expectVisible(toast('Failed to download the document'));
    expect(tabsOpened()).toHaveLength(2);
  });

  test('a draft that the server refuses stays a draft, and can be submitted again', async () => {
    const api = await server.signIn();
    const send = `POST /api/cdss/send-to-reviewer/${(await api.row('Bridge')).latest_document.id}`;
    link.once(send, answer({ status: 200, body: { success: false, message: 'Reviews are closed today.' } }));
    await seedSession();
    await openTab('/', size);

    await rowAction('Bridge', 'Submit for Review');
    await expectVisible(toast('Failed to send document to reviewer'));
    await expectVisible(toast('Reviews are closed today.'));
    await expect.element(rowOf('Bridge')).toHaveTextContent('Draft');

    await rowAction('Bridge', 'Submit for Review');
    await expectVisible(toast('Document sent to reviewer successfully'));
    await expect.element(rowOf('Bridge')).toHaveTextContent('Waiting for verification');
    expect(link.requests(send)).toHaveLength(2);
    expect((await api.row('Bridge')).latest_document.approval_status).toBe('requested');
  });
});
