import { expect, test } from 'vitest';
import { returnToAfter, routeFor } from '@/lib/navigation/return-to';

const ROUTE = '/document/edit/7';
const FIRST = { person: 'first', shared: false };
const SECOND = { person: 'second', shared: false };
const EXPIRY = { route: ROUTE, holder: FIRST, wasCutShort: true, isSharedComputer: false, isFormSent: false };

test.each([
  ['an expiry', {}, ROUTE, '/'],
  ['an expiry at the save of a form', { isFormSent: true }, '/', '/'],
  ['a log out', { wasCutShort: false }, '/', '/'],
  ['an expiry on a shared computer', { holder: { ...FIRST, shared: true } }, '/', '/'],
  ['a link opened while signed out', { holder: null, wasCutShort: false }, ROUTE, ROUTE],
  ['a tab restored after an expiry', { holder: null }, '/', '/'],
  ['a tab restored on a shared computer', { holder: null, wasCutShort: false, isSharedComputer: true }, '/', '/'],
])('after %s, the same person and another land where they should', (_, change, same, another) => {
  const returnTo = returnToAfter({ ...EXPIRY, ...change });
  expect([routeFor(FIRST, returnTo), routeFor(SECOND, returnTo)]).toEqual([same, another]);
});

test("a shared computer's history is not told who was there", () => {
  expect(returnToAfter({ ...EXPIRY, holder: { ...FIRST, shared: true } }).person).toBeNull();
});
