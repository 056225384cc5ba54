import { expect, test } from 'vitest';
import { type Locator, page } from 'vitest/browser';
import { ECDIS, STORE } from '../../steps/form';
import { resize } from '../harness/device';
import { link } from '../harness/link';
import { server } from '../harness/server';
import { seedSession } from '../harness/session';
import { openPanel, openTab } from '../harness/surfaces';
import { expectSummary } from '../steps/file-field';
import { blur, expectCount, expectHidden, expectVisible, focus } from '../steps/page';
import { letGo, press } from '../steps/pointer';
import { attach, CREATE, expectMessage, lastSaved, openFilledForm, pdfNamed } from '../steps/seeded-form';
import {
  button,
  choose,
  confirmation,
  expectStillNeeded,
  field,
  fillForm,
  saveAsDraft,
  select,
  submitForReview,
} from '../steps/shared';

const expectUncovered = (locator: Locator) =>
  expect
    .poll(() => {
      const { left, bottom } = locator.element().getBoundingClientRect();
      return locator.element().contains(document.elementFromPoint(left + 20, bottom - 3));
    })
    .toBe(true);

test('the buttons stay in view without covering the focused field or its list, and give way on a short screen', async () => {
  await seedSession();
  await openFilledForm({ document: 'ECDIS' });
  await expect.element(button('Submit for Review')).toBeInViewport({ ratio: 1 });
  await expect.element(confirmation()).toBeInViewport({ ratio: 1 });
  for (const control of [field('Issued Date'), field('Expiry Date'), select('Issuer'), select('Issued Place')]) {
    await focus(control);
    await expectUncovered(control);
  }
  await select('Issued Place').fill('surabaya');
  await expectUncovered(page.getByRole('option').last());

  await resize({ width: 360, height: 320 });
  await focus(select('Category'));
  await expect.element(button('Submit for Review')).not.toBeInViewport();
});

test('each rule has its message, and the save buttons wait for all of them', async () => {
  await seedSession();
  await openPanel(CREATE);
  await expectVisible(page.getByText('Please select a Document to proceed'));
  await expectStillNeeded(['Category', 'Document']);
  async function passBy(control: Locator, message: string) {
    await expectMessage(control, '');
    await focus(control);
    await blur(control);
    await expectMessage(control, message);
  }

  await passBy(select('Category'), 'Document category is required');
  await passBy(select('Document'), 'Document is required');
  await choose('Document', 'ECDIS');
  await expectStillNeeded([
    'Document Number',
    'Issued Date',
    'Expiry Date',
    'Issuer',
    'Issued Place',
    'Document File',
    'Confirmation',
  ]);
  await passBy(field('Document Number'), 'Document number is required');
  await passBy(field('Issued Date'), 'Issued date is required');
  await passBy(field('Expiry Date'), 'Expiry date is required');
  await passBy(select('Issuer'), 'Issuer is required');
  await passBy(select('Issued Place'), 'Issued place is required');
  await fillForm(ECDIS);
  await expectStillNeeded([]);

  await field('Document Number').fill(' A ');
  await expectMessage(field('Document Number'), 'Document number must be at least 2 characters');
  await expectStillNeeded(['Document Number']);
  await field('Document Number').fill('AB');
  await field('Issued Date').fill(ECDIS.expiry);
  await expectMessage(field('Expiry Date'), 'Expiry date must be after issued date');
  await expectStillNeeded(['Expiry Date']);
  await field('Issued Date').fill('28/02/2039');
  await expectMessage(field('Expiry Date'), '');
  await expectStillNeeded([]);

  await confirmation().click();
  await expectVisible(page.getByText('You must confirm the validity'));
  await button('Remove file').click();
  await expectVisible(page.getByText('Document file is required'));
  await attach(pdfNamed('big.pdf', 10 * 1024 * 1024 + 1));
  await expectVisible(page.getByText('File size must be 10MB or less'));
  await button('Remove file').click();
  await attach('certificate.txt');
  await expectVisible(page.getByText('Please upload a valid file type (PDF)'));
  await expectStillNeeded(['Document File', 'Confirmation']);

  for (const [label, message] of [
    ['Issued Place', 'Please select an issued place'],
    ['Issuer', 'Please select an issuer'],
    ['Document', 'Please select a document'],
    ['Category', 'Please select a document category'],
  ] as const) {
    await page.elementLocator(select(label).element().parentElement).getByLabelText('Clear').click();
    await expectMessage(select(label), message);
  }
});

test('the fields follow the chosen document, and hidden ones are sent empty', async () => {
  await seedSession();
  await openTab(CREATE);
  await fillForm({ ...ECDIS, category: undefined });
  await expect.element(select('Category')).toHaveValue('Proficiency');
  await choose('Category', 'Profic');
  await expect.element(select('Category')).toHaveValue('Proficiency');
  await expect.element(select('Document')).toHaveValue('ECDIS');

  await choose('Category', 'Identity');
  await expect.element(select('Document')).toHaveValue('');
  await expectStillNeeded(['Document']);
  await select('Document').click();
  await expectCount(page.getByRole('option'), 6);
  await choose('Document', 'Tax ID');
  await expect.element(field('Document Number')).toHaveValue(ECDIS.number);
  await expectHidden(field('Expiry Date'));
  await expectStillNeeded([]);

  await choose('Document', 'Passport Photo');
  await expectCount(page.getByRole('form').getByRole('textbox'), 0);
  await expectHidden(select('Issuer'));
  await expectSummary('SCAN.jpg');
  await expectStillNeeded([]);
  await saveAsDraft();
  expect(await lastSaved()).toMatchObject({
    number: '',
    issued_date: '',
    expired_date: '',
    issuer_id: '',
    city_id: '',
    status: 'draft',
  });
});

test('a message that appears on leaving a field does not make the click miss', async () => {
  await seedSession();
  await openTab(CREATE, { width: 360, height: 900 });
  await choose('Document', 'ECDIS');
  for (const control of [field('Document Number'), field('Expiry Date'), select('Issuer')]) {
    await focus(control);
    const wasChecked = confirmation().element().checked;
    await press(confirmation());
    await expect.element(control).not.toHaveFocus();
    await letGo();
    await expect.poll(() => confirmation().element().checked).toBe(!wasChecked);
    await expectMessage(control, /is required/);
  }
});

test('a refused number shows at its field with everything kept, and a double click sends once', async () => {
  const taken = (await (await server.signIn()).row('Medical Care')).latest_document.number;
  await seedSession();
  await openFilledForm({ ...ECDIS, document: 'Medical Care', number: taken });
  await submitForReview();

  const number = field('Document Number');
  await expectMessage(number, 'The number has already been taken.');
  await expect.element(number).toHaveFocus();
  await expect.element(number).toBeInViewport();
  await expectUncovered(page.getByText('The number has already been taken.').first());
  await expect.element(number).toHaveValue(taken);
  await expectVisible(page.getByRole('alert').filter({ hasText: 'The document was not saved' }));
  await choose('Document', 'ECDIS');
  await expectMessage(number, '');
  await choose('Document', 'Medical Care');
  await expectMessage(number, 'The number has already been taken.');
  await number.fill('ANOTHER-1');
  await expectMessage(number, '');
  await expectHidden(page.getByText('The document was not saved'));

  const save = link.hold(STORE);
  await button('Submit for Review').dblClick();
  await save.reached;
  await expect.element(button('Submitting...')).toBeDisabled();
  await expect.element(button('Save as Draft')).toBeDisabled();
  save.release();
  expect(await lastSaved()).toMatchObject({
    number: 'ANOTHER-1',
    issued_date: '2024-03-01',
    expired_date: '2039-03-01',
    document_file: expect.objectContaining({ name: 'SCAN.PDF' }),
  });
  expect(link.requests(STORE).map(({ status }) => status)).toEqual([422, 200]);
});
