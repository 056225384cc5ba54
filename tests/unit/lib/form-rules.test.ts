import { expect, test } from 'vitest';
import { BLANK_ENTRIES, startingEntries } from '@/lib/form/entries';
import { formSchema, problemsOf, valuesToSend } from '@/lib/form/rules';
import { en } from '@/lib/texts/catalogue';
import { TODAY } from '../harness/clock';

const TEN_MB = 10 * 1024 * 1024;
const FULL = {
  id: '3',
  accepts: 'pdf',
  hasNumber: true,
  hasIssuedDate: true,
  expires: true,
  hasIssuer: true,
  hasPlace: true,
};
const BARE = { id: '4', accepts: 'image' };
const rules = (mode = 'create') => ({ mode, documentTypes: [FULL, BARE], today: TODAY, t: en });
const file = (type, size = 1) => ({ key: 'key', name: 'scan', type, size });

const VALUES = {
  categoryId: '2',
  documentTypeId: '3',
  number: 'a/1',
  issuedDate: '2026-03-01',
  expiryDate: '2031-03-01',
  issuerId: '4',
  placeId: '12',
};
const FILLED = {
  ...VALUES,
  number: ' a/1 ',
  issuedDate: '1/3/26',
  file: file('application/pdf', TEN_MB),
  confirmed: true,
};

test.each([
  [{}, {}],
  [{ categoryId: null }, { categoryId: 'Document category is required' }],
  [{ categoryId: '' }, { categoryId: 'Please select a document category' }],
  [{ documentTypeId: null }, { documentTypeId: 'Document is required' }],
  [{ documentTypeId: 'gone' }, { documentTypeId: 'Please select a document' }],
  [{ number: ' ' }, { number: 'Document number is required' }],
  [{ number: ' 1 ' }, { number: 'Document number must be at least 2 characters' }],
  [{ issuedDate: '' }, { issuedDate: 'Issued date is required' }],
  [{ expiryDate: '' }, { expiryDate: 'Expiry date is required' }],
  [{ expiryDate: '01/03/2026' }, { expiryDate: 'Expiry date must be after issued date' }],
  [{ expiryDate: '02/03/2026' }, {}],
  [
    { issuerId: null, placeId: null },
    { issuerId: 'Issuer is required', placeId: 'Issued place is required' },
  ],
  [
    { issuerId: '', placeId: '' },
    { issuerId: 'Please select an issuer', placeId: 'Please select an issued place' },
  ],
  [{ file: file('application/pdf', TEN_MB + 1) }, { file: 'File size must be 10MB or less' }],
  [{ file: file('image/png') }, { file: 'Please upload a valid file type (PDF)' }],
  [{ documentTypeId: '4' }, { file: 'Please upload a valid file type (JPG, JPEG, PNG)' }],
  [{ confirmed: false }, { confirmed: 'You must confirm the validity' }],
])('a filled form with %j has the problems %j', (changes, problems) => {
  const issues = formSchema(rules()).safeParse({ ...FILLED, ...changes }).error?.issues ?? [];
  expect(Object.fromEntries(issues.map(({ path, message }) => [path[0], message]))).toEqual(problems);
});

test.each([
  ['create', 'Document file is required'],
  ['renew', 'Document file is required'],
  ['edit', undefined],
])('in %s mode a missing file gives: %s', (mode, problem) => {
  expect(problemsOf({ ...FILLED, file: null }, rules(mode)).file).toBe(problem);
});

test('fields that the document does not have are neither required nor sent', () => {
  const entries = { ...BLANK_ENTRIES, categoryId: '2', documentTypeId: '4', file: file('image/png'), confirmed: true };
  expect(problemsOf(entries, rules())).toEqual({});
  expect(valuesToSend({ ...FILLED, documentTypeId: '4' }, rules(), null)).toEqual({
    categoryId: '2',
    documentTypeId: '4',
    number: null,
    issuedDate: null,
    expiryDate: null,
    issuerId: null,
    placeId: null,
  });
});

test('what was typed is sent trimmed, with calendar dates', () => {
  expect(valuesToSend(FILLED, rules(), null)).toEqual(VALUES);
});

test.each(['3', '4'])('an unchanged draft of type %s sends back the values it came with', (documentTypeId) => {
  const values = { ...VALUES, documentTypeId };
  expect(valuesToSend(startingEntries('edit', { values, confirmed: true }, en), rules('edit'), values)).toEqual(values);
});

test('a renewal keeps the choices, and asks for new dates and a new confirmation', () => {
  expect(startingEntries('renew', { values: VALUES, confirmed: true }, en)).toMatchObject({
    documentTypeId: '3',
    issuerId: '4',
    placeId: '12',
    issuedDate: '',
    expiryDate: '',
    confirmed: false,
  });
});
