import { expect, test } from 'vitest';
import { FIELD_NAMES } from '@/lib/form/fields';
import { BLANK_VALUES } from '@/lib/form/form-values';
import { describeRefusal, stillRefused } from '@/lib/form/refusal';
import { en } from '@/lib/texts/catalogue';

const entries = BLANK_VALUES;

test.each([
  ['documentTypeId', FIELD_NAMES.filter((name) => name !== 'confirmed')],
  ['categoryId', ['categoryId', 'documentTypeId']],
  ['number', ['number']],
  ['issuedDate', ['issuedDate', 'expiryDate']],
  ['expiryDate', ['issuedDate', 'expiryDate']],
  ['placeId', ['placeId']],
])('a change of %s ends the refusal of %j', (changed, ended) => {
  const fields = Object.fromEntries(FIELD_NAMES.map((name) => [name, 'No.']));
  const refusal = { failure: { kind: 'invalid', fields }, entries };
  expect(FIELD_NAMES.filter((name) => !stillRefused(refusal, name, { ...entries, [changed]: '7' }))).toEqual(ended);
});

test('a refusal that names no field ends with a change of document', () => {
  const refusal = { failure: { kind: 'refused', message: 'No.' }, entries };
  expect(describeRefusal(refusal, { ...entries, number: 'A-2' }, en)).toBe('No.');
  expect(describeRefusal(refusal, { ...entries, documentTypeId: '7' }, en)).toBeNull();
});
