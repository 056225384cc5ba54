import { expect, test } from 'vitest';
import { linksFor } from '@/lib/office/links';
import { missingCodeMessage } from '@/lib/office/missing-code';
import { readPolicy } from '@/lib/settings/policy';
import { en } from '@/lib/texts/catalogue';
import { version } from '../harness/documents';
import { held, waived } from '../harness/readiness';
import { messageOf } from '../harness/todo';

const CONTACT = { email: 'crewing@example.com', whatsApp: '+6280000000000' };
const MESSAGE = { subject: 'A & B', text: 'Søren?\n&cc=x@example.com #1 \ud800', keepOutOfLinks: false };

test.each([
  ['officeEmail', ' crewing@example.com\u200b', 'crewing@example.com'],
  ['officeEmail', 'Crewing <crewing@example.com>', 'crewing@example.com'],
  ['officeEmail', 'mailto:crewing@example.com', 'crewing@example.com'],
  ['officeEmail', 'a@example.com, b@example.com', undefined],
  ['officeEmail', 'a@example.com?bcc=b@example.com', undefined],
  ['officeWhatsApp', '\u202a+62 800‑0000‑0000\u202c', '+6280000000000'],
  ['officeWhatsApp', '(+62) 800.0000.0000', '+6280000000000'],
  ['officeWhatsApp', '0062 (0)800 0000 0000', '+6280000000000'],
  ['officeWhatsApp', '6280000000000', '+6280000000000'],
  ['officeWhatsApp', '0800 0000 0000', undefined],
  ['officeWhatsApp', '+62 0800 0000 0000', undefined],
  ['officeWhatsApp', '+62 800', undefined],
])('%s written as %j is %s', (key, written, value) => {
  const { settings, invalidKeys } = readPolicy({ [key]: written });
  expect([settings[key], invalidKeys]).toEqual([value, value ? [] : [key]]);
});

test('a text stays text in both links', () => {
  const [mail, whatsApp] = linksFor(MESSAGE, CONTACT).map(({ href }) => new URL(href));
  const text = MESSAGE.text.toWellFormed();
  expect([mail.pathname, ...mail.searchParams]).toEqual([
    CONTACT.email,
    ['subject', MESSAGE.subject],
    ['body', text.replace('\n', '\r\n')],
  ]);
  expect([whatsApp.origin + whatsApp.pathname, ...whatsApp.searchParams]).toEqual([
    'https://wa.me/6280000000000',
    ['text', text],
  ]);
});

test.each([
  ['only an address', MESSAGE, { ...CONTACT, whatsApp: null }, { email: true }],
  ['only a number', MESSAGE, { ...CONTACT, email: null }, { whatsApp: true }],
  ['no contact', MESSAGE, { email: null, whatsApp: null }, { email: true, whatsApp: true }],
  ['a long text', { ...MESSAGE, text: 'Søren '.repeat(200) }, CONTACT, { email: false, whatsApp: true }],
  ['a private text', { ...MESSAGE, keepOutOfLinks: true }, CONTACT, { email: false, whatsApp: false }],
])('with %s, these links carry the text', (_, message, contact, carried) => {
  const links = linksFor(message, contact);
  expect(Object.fromEntries(links.map(({ channel, carriesText }) => [channel, carriesText]))).toEqual(carried);
  expect(links.map(({ href }) => href.includes('ren'))).toEqual(Object.values(carried));
});

test.each([
  ['personnel', false, false],
  ['personnel', true, true],
  ['maritime', false, true],
])('a %s ID, on a shared computer: %s, is kept out of links: %s', (type, shared, keepOutOfLinks) => {
  const message = missingCodeMessage({ crewId: { type, value: '620' }, shared }, en);
  expect(message).toMatchObject({ keepOutOfLinks, text: expect.stringContaining('ID is 620.') });
});

test('the message gives the contract and what is open, and no number', () => {
  const documents = [
    held('Passport', { expiryDate: '2027-10-12' }),
    held('Buku Pelaut', { verification: 'waiting' }, { earlier: version({ expiryDate: '2026-12-22' }) }),
    held('BST', { verification: 'rejected' }),
    held('Kartu Keluarga', { verification: 'draft' }),
  ];
  const plan = waived(['shipsCook'], documents, { rank: 'cook', shipType: 'cargoShip' });
  expect(messageOf(documents, plan)).toBe(`Dear crewing office,

My contract runs from 01 March 2027 to 31 August 2027.
Rank: Cook
Ship Type: Cargo ship

Still to do:
- BST: No verified expiry date. Rejected.
- Seafarer Medical Certificate: Missing.
- Security Awareness Training (SAT): Missing.
- Passport: Ends too soon after sign-off. Valid until 12 October 2027 · Needs 6 months after sign-off. I can renew from 29 September 2027.

With you, or on the way to you:
- Buku Pelaut: Expired on 22 December 2026. Renewal: Waiting for verification.

I take these to be waived:
- Ship's Cook Certificate

Please advise what I should do before I join.

Thank you.
Contoh`);
});
