import { expect, type Page } from '@playwright/test';
import { confirmation, ECDIS } from './form';

/**
 * Opens a new form that lacks only its file, for a test that is not about typing. It is stored as an unfinished form
 * in the first stored format, and has the dates, the issuer and the place of `ECDIS`.
 */
export async function openFilledForm(page: Page, document: string, number = '') {
  const details = { ...ECDIS, document, number };
  await expect
    .poll(() => page.evaluate(storeAndOpen, details), { message: 'the pick lists arrive', intervals: [50] })
    .toBe(true);
  await expect(confirmation(page)).toBeChecked();
}

async function storeAndOpen({ document, number, issued, expiry, issuer, place }: typeof ECDIS) {
  const read = async (key: string) => (await chrome.storage.local.get(key))[key];
  const prefix = `person:${(await read('auth:user')).identity.person}`;
  const find = async (list: string, start: string) =>
    (await read(`${prefix}:session:options:${list}`))?.complete?.items.find(({ name }) => name.startsWith(start));
  const chosen = await Promise.all([find('documentTypes', document), find('issuers', issuer), find('places', place)]);
  if (chosen.includes(undefined)) return false;

  const [type, { id: issuerId }, { id: placeId }] = chosen;
  const id = crypto.randomUUID();
  const entries = {
    categoryId: type.categoryId,
    documentTypeId: type.id,
    number,
    issuedDate: issued,
    expiryDate: expiry,
    issuerId,
    placeId,
    file: null,
    confirmed: true,
  };
  const form = { id, mode: 'create', name: type.name, entries, source: null, refusal: null, savedAt: Date.now() };
  await chrome.storage.local.set({ [`${prefix}:login:form:${id}`]: form });
  location.hash = `/document/create?form=${id}`;
  return true;
}
