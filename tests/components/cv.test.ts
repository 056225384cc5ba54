import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { personalDetailsItem } from '@/lib/cv/stored';
import { answer, link } from './harness/link';
import { currentOwner } from './harness/session';
import { openPanel } from './harness/surfaces';
import { rowNamed, seedEditedList } from './steps/documents';
import { quartered } from './steps/made-files';
import { drawnByPdfium } from './steps/other-renderer';
import { expectHidden, expectVisible, savedBy } from './steps/page';
import { button, chooseExport, expectAccessibleAndFitting, toast } from './steps/shared';

const FILE_CALL = /^GET \/files\//;
const dialog = () => page.getByRole('dialog');
const box = (name: string) => dialog().getByRole('checkbox', { name, exact: true });
const input = (name: string) => dialog().getByRole('textbox', { name });

/** Whether the first page has the red of the photo's first quarter in its top right corner. */
async function showsPhoto(file: File) {
  const { data, width } = await drawnByPdfium(file, 0);
  const [red, green] = data.subarray((35 * width + 355) * 4);
  return red > 200 && green < 60;
}

test('the CV keeps typed details, names what it leaves out, fetches the photo when asked, and starts One PDF', async () => {
  await seedEditedList((list) => {
    rowNamed(list, 'Typhoid').master_document.name = 'Passport Photo';
  });
  await openPanel();
  await chooseExport('CV (.pdf)');
  await expect
    .element(box('List expired and unverified documents, marked as such'))
    .toHaveAccessibleDescription(/Expired: .*Seaman's Book/);
  await expect.element(dialog()).toHaveTextContent(/Private: .*Family Card/);
  await expect.element(box('Passport photo')).not.toBeChecked();
  await input('Full Name').fill('Budi Şahin 李');
  await input('Date of Birth').click();
  await userEvent.keyboard('17/8/85{Tab}');
  await expect.element(input('Date of Birth')).toHaveAccessibleDescription('17 August 1985');
  await expectAccessibleAndFitting();

  link.goDown();
  await box('Passport photo').click();
  const offline = await savedBy(() => button('Save CV').click());
  expect(offline.name).toBe('CV - Budi Şahin 李 - 2026-12-26.pdf');
  expect(await showsPhoto(offline)).toBe(false);
  await expectVisible(toast('The CV has no photo'));
  await expectHidden(dialog());
  expect(await personalDetailsItem(await currentOwner()).read()).toEqual({
    name: 'Budi Şahin 李',
    birthDate: '17/8/85',
  });

  link.comeBack();
  await chooseExport('CV (.pdf)');
  await expect.element(input('Date of Birth')).toHaveValue('17/8/85');
  await box('Passport photo').click();
  const stalled = link.hold(FILE_CALL);
  await button('Save CV').click();
  await stalled.reached;
  expect(dialog().getByLabelText('For a job board').element().closest('[inert]')).not.toBeNull();
  expect(await showsPhoto(await savedBy(() => button('Skip the photo').click()))).toBe(false);
  stalled.release();

  link.always(FILE_CALL, answer({ status: 200, body: await quartered('', 'RGBK', 350, 450) }));
  await chooseExport('CV (.pdf)');
  await box('Passport photo').click();
  expect(await showsPhoto(await savedBy(() => button('Save CV').click()))).toBe(true);

  await chooseExport('One PDF');
  await box('All documents').click();
  await box('All documents').click();
  await box('Passport Photo').click();
  await box('Start with my CV').click();
  const joined = await savedBy(() => button('Join 1 file').click());
  expect(await showsPhoto(joined)).toBe(true);
  expect((await PDFDocument.load(await joined.arrayBuffer())).getPageCount()).toBe(3);
});
