import type { Locator } from '@playwright/test';
import { expect, test } from './harness/fixtures';
import {
  attach,
  choose,
  confirmation,
  ECDIS,
  expectStillNeeded,
  field,
  fillForm,
  lastSaved,
  openCreateForm,
  pdfNamed,
  STORE,
  saveAsDraft,
  select,
  submitForReview,
  upload,
} from './steps/form';
import { signIn } from './steps/sign-in';

const expectMessage = (control: Locator, message: string) => expect(control).toHaveAccessibleDescription(message);

test('each rule has its message, and the save buttons wait for all of them', async ({ extension, server }) => {
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  await expect(page.getByText('Please select a Document to proceed')).toBeVisible();
  await expectStillNeeded(page, ['Category', 'Document']);
  async function passBy(control: Locator, message: string) {
    await expectMessage(control, '');
    await control.focus();
    await control.blur();
    await expectMessage(control, message);
  }

  await passBy(select(page, 'Category'), 'Document category is required');
  await passBy(select(page, 'Document'), 'Document is required');
  await choose(page, 'Document', 'ECDIS');
  await expectStillNeeded(page, [
    'Document Number',
    'Issued Date',
    'Expiry Date',
    'Issuer',
    'Issued Place',
    'Document File',
    'Confirmation',
  ]);
  await passBy(field(page, 'Document Number'), 'Document number is required');
  await passBy(field(page, 'Issued Date'), 'Issued date is required');
  await passBy(field(page, 'Expiry Date'), 'Expiry date is required');
  await passBy(select(page, 'Issuer'), 'Issuer is required');
  await passBy(select(page, 'Issued Place'), 'Issued place is required');
  await fillForm(page, ECDIS);
  await expectStillNeeded(page, []);

  await field(page, 'Document Number').fill(' A ');
  await expectMessage(field(page, 'Document Number'), 'Document number must be at least 2 characters');
  await expectStillNeeded(page, ['Document Number']);
  await field(page, 'Document Number').fill('AB');
  await field(page, 'Issued Date').fill(ECDIS.expiry);
  await expectMessage(field(page, 'Expiry Date'), 'Expiry date must be after issued date');
  await expectStillNeeded(page, ['Expiry Date']);
  await field(page, 'Issued Date').fill('28/02/2039');
  await expectMessage(field(page, 'Expiry Date'), '');
  await expectStillNeeded(page, []);

  await confirmation(page).uncheck();
  await expect(page.getByText('You must confirm the validity')).toBeVisible();
  await page.getByRole('button', { name: 'Remove file' }).click();
  await expect(page.getByText('Document file is required')).toBeVisible();
  await attach(page, pdfNamed('big.pdf', 10 * 1024 * 1024 + 1));
  await expect(page.getByText('File size must be 10MB or less')).toBeVisible();
  await attach(page, upload('certificate.txt'));
  await expect(page.getByText('Please upload a valid file type (PDF)')).toBeVisible();
  await expectStillNeeded(page, ['Document File', 'Confirmation']);

  for (const [label, message] of [
    ['Issued Place', 'Please select an issued place'],
    ['Issuer', 'Please select an issuer'],
    ['Document', 'Please select a document'],
    ['Category', 'Please select a document category'],
  ] as const) {
    await select(page, label).locator('..').getByLabel('Clear').click();
    await expectMessage(select(page, label), message);
  }
});

test('the fields follow the chosen document, and hidden ones are sent empty', async ({
  extension,
  server,
  faultProxy,
}) => {
  const page = await extension.openTab();
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, { ...ECDIS, category: undefined });
  await expect(select(page, 'Category')).toHaveValue('Proficiency');
  await choose(page, 'Category', 'Profic');
  await expect(select(page, 'Category')).toHaveValue('Proficiency');
  await expect(select(page, 'Document')).toHaveValue('ECDIS');

  await choose(page, 'Category', 'Identity');
  await expect(select(page, 'Document')).toHaveValue('');
  await expectStillNeeded(page, ['Document']);
  await select(page, 'Document').click();
  await expect(page.getByRole('option')).toHaveCount(6);
  await choose(page, 'Document', 'Tax ID');
  await expect(field(page, 'Document Number')).toHaveValue(ECDIS.number);
  await expect(field(page, 'Expiry Date')).toBeHidden();
  await expectStillNeeded(page, []);

  await choose(page, 'Document', 'Passport Photo');
  await expect(page.getByRole('form').getByRole('textbox')).toHaveCount(0);
  await expect(select(page, 'Issuer')).toBeHidden();
  await expect(page.getByText('Please upload a valid file type (JPG, JPEG, PNG)')).toBeVisible();
  await attach(page, upload('photo.jfif'));
  await expectStillNeeded(page, []);
  await saveAsDraft(page);
  expect(await lastSaved(page, faultProxy)).toMatchObject({
    number: '',
    issued_date: '',
    expired_date: '',
    issuer_id: '',
    city_id: '',
    status: 'draft',
  });
});

test('a message that appears on leaving a field does not make the click miss', async ({ extension, server }) => {
  const page = await extension.openTab('/document/create', { width: 360, height: 900 });
  await signIn(page, server);
  await choose(page, 'Document', 'ECDIS');
  for (const control of [field(page, 'Document Number'), field(page, 'Expiry Date'), select(page, 'Issuer')]) {
    await control.focus();
    const wasChecked = await confirmation(page).isChecked();
    await confirmation(page).hover();
    await page.mouse.down();
    await expect(control).not.toBeFocused();
    await page.mouse.up();
    await expect(confirmation(page)).toBeChecked({ checked: !wasChecked });
    await expect(control).toHaveAccessibleDescription(/is required/);
  }
});

test('a refused number shows at its field with everything kept, and a double click sends once', async ({
  extension,
  server,
  faultProxy,
}) => {
  const { dataTableData } = await (await server.signIn()).list();
  const taken = String(
    dataTableData.find((row) => row.master_document.name === 'Medical Care')?.latest_document.number,
  );
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  await fillForm(page, { ...ECDIS, document: 'Medical Care', number: taken });
  await submitForReview(page);

  const number = field(page, 'Document Number');
  await expectMessage(number, 'The number has already been taken.');
  await expect(number).toBeFocused();
  await expect(number).toBeInViewport();
  await expect(number).toHaveValue(taken);
  await expect(page.getByRole('alert').filter({ hasText: 'The document was not saved' })).toBeVisible();
  await number.fill('ANOTHER-1');
  await expectMessage(number, '');
  await expect(page.getByText('The document was not saved')).toBeHidden();

  const save = faultProxy.hold(STORE, 'before forwarding');
  await page.getByRole('button', { name: 'Submit for Review' }).dblclick();
  await save.reached;
  await expect(page.getByRole('button', { name: 'Submitting...' })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Save as Draft' })).toBeDisabled();
  save.release();
  expect(await lastSaved(page, faultProxy)).toMatchObject({
    number: 'ANOTHER-1',
    issued_date: '2024-03-01',
    expired_date: '2039-03-01',
    document_file: expect.objectContaining({ name: 'SCAN.PDF' }),
  });
  expect(faultProxy.requests(STORE).map(({ status }) => status)).toEqual([422, 200]);
});
