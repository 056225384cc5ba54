import { describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { LAYOUTS } from '../steps/sizes';
import { answer, link, rewriteJson } from './harness/link';
import { server } from './harness/server';
import { seedSession } from './harness/session';
import { currentRoute, openTab } from './harness/surfaces';
import { HISTORY_CALL } from './steps/documents';
import { expectCount, expectTexts, expectVisible, savedBy } from './steps/page';
import { button, dragByPointer, refresh, rowAction, rows, toggleColumn } from './steps/shared';
import { expectFirstRows, openCards, pressOn, sortBy, turnTo } from './steps/table';

describe.each(LAYOUTS)('as $layout', ({ size }) => {
  test('the history lists every version with its own file, and sorts, drags and hides columns', async () => {
    const api = await server.signIn();
    await seedSession();
    await openTab('/', size);
    await rowAction('Seaman', 'History');
    await expectFirstRows(['Version 3', 'Version 2', 'Version 1']);
    await expectTexts(page.getByRole('heading', { level: 1 }), ['History']);

    const versions = await api.history((await api.row('Seaman')).id);
    expect(versions).toHaveLength(3);
    for (const { id, version } of versions) {
      const saved = await savedBy(() => pressOn(button(`Download Version ${version}`), '{Enter}'));
      expect(saved.name).toContain(`Seaman's Book (Buku Pelaut) - v${version} - expires `);
      expect(new Uint8Array(await saved.arrayBuffer())).toEqual(await api.fileBytes(id));
    }

    await openTab(currentRoute(), size);
    await expectTexts(rows('Versions'), Array(3).fill(/KSOP Surabaya/));
    await toggleColumn('Issued By');
    await expectCount(page.getByText('KSOP Surabaya'), 0);
    await sortBy('Issued Date');
    await expectFirstRows(['Version 1', 'Version 2', 'Version 3']);
    await dragByPointer('Version 2', 'Version 3');
    await expectFirstRows(['Version 2', 'Version 3', 'Version 1']);

    await pressOn(button('Back'), '{Enter}');
    await expect.poll(currentRoute).toBe('/dashboard');
    await expectCount(rows(), 10);
    await openCards();
    await expect.element(rows().nth(1)).toHaveTextContent('KSOP Surabaya');
  });

  test('a history that fails can be retried, and may be empty or long with parts missing', async () => {
    await seedSession();
    await openTab('/', size);
    const broken = link.always(HISTORY_CALL, answer({ status: 500 }));
    await rowAction('Passport', 'History');
    await expectVisible(page.getByText('Failed to load document history data'));
    broken.remove();

    const histories = [];
    link.always(
      HISTORY_CALL,
      rewriteJson((body) => Object.assign(body, { data: { histories } })),
    );
    await button('Retry').click();
    await expectVisible(page.getByText('No data available.'));

    for (let version = 1; version <= 11; version++) histories.push({ id: version, version });
    await refresh();
    await expectFirstRows(['Version 11', 'Version 10', 'Version 9']);
    await turnTo('Next');
    await expectVisible(page.getByText('Page 2 of 2'));
    await expectTexts(rows('Versions').getByRole('emphasis').filter({ hasNotText: 'No status' }), [
      'No document name',
      'No document number',
      'No issued date',
      'No expired date',
      'No issued by',
      'No issued at',
    ]);
  });
});
