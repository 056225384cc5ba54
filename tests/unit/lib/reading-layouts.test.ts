import { expect, test } from 'vitest';
import { FIELDS, LAYOUTS } from '../harness/scan-layouts';
import { read } from '../harness/typed-scans';

test.each(Object.entries(LAYOUTS))('reads %s', (_, { pages, values }) => {
  const { fields, isAnotherPersons } = read(pages);
  expect(FIELDS.map((name) => fields[name].sure?.value ?? '')).toEqual(
    values.map((value) => value.replace(/^\?.*/, '')),
  );
  expect(isAnotherPersons).toBe(false);
});
