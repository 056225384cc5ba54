import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readPolicy } from '@/lib/settings/policy';
import schema from '../../../public/policy-schema.json';
import { GECKO_ID } from '../../../scripts/firefox/manifest';
import { readFleet } from '../../../scripts/policy/fleet-settings';
import { policyFiles } from '../../../scripts/policy/policy-files';

const ID = 'abcdefghijklmnopabcdefghijklmnop';
const LIST = { name: 'Ma\'ruf & "Sons" <船> C:\\ &lt; ]]> $&', requirements: [{ document: 'Passport' }] };
const VALUES = { sharedComputer: true, idleMinutes: 30, remindersByDefault: false };

const folder = mkdtempSync(join(tmpdir(), 'policy-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Both files are saved as Notepad does, with a byte order mark and CRLF. */
function fleetOf(settings, list = LIST) {
  for (const [name, value] of Object.entries({ 'fleet.json': settings, 'list.json': list })) {
    const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
    writeFileSync(join(folder, name), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  return readFleet(join(folder, 'fleet.json'));
}

function readRegistry(bytes) {
  const [header, ...lines] = bytes.toString('utf16le').split('; Installs')[0].split('\r\n');
  expect(header).toBe('\uFEFFWindows Registry Editor Version 5.00');
  const [removed, place, ...values] = lines.filter((line) => line !== '' && !line.startsWith(';'));
  expect(removed).toBe(place.replace('[', '[-'));
  const entries = values.map((line) => {
    const [, key, text, hex] = /^"(\w+)"=(?:"((?:[^"\\]|\\["\\])*)"|dword:([\da-f]{8}))$/.exec(line);
    if (text !== undefined) return [key, text.replace(/\\(.)/g, '$1')];
    const number = Number.parseInt(hex, 16);
    return [key, schema.properties[key].type === 'boolean' ? number === 1 : number];
  });
  return [place.slice(1, -1), Object.fromEntries(entries)];
}

function readProfile(bytes) {
  const [, place, forced] = /<key>(com\.[\w.]+\.extensions\.\w+)<.+mcx_preference_settings<\/key>(.+)/s.exec(
    String(bytes),
  );
  const pairs = forced.matchAll(/<key>(\w+)<\/key>\s*<(\w+)(?:\/>|>((?:[^<>&]|&(?:lt|gt|amp);)*)<\/\2>)/g);
  const entries = [...pairs].map(([, key, tag, text]) => [
    key,
    tag === 'string'
      ? text.replace(/&(\w+);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&' })[name])
      : JSON.parse(text ?? tag),
  ]);
  return [place, Object.fromEntries(entries)];
}

const readJson = (bytes) => Object.entries(JSON.parse(bytes)['3rdparty'].extensions)[0];
const registryKey = (browser) =>
  `HKEY_LOCAL_MACHINE\\Software\\Policies\\${browser}\\3rdparty\\extensions\\${ID}\\policy`;

test.each([
  ['chrome-windows.reg', readRegistry, registryKey('Google\\Chrome')],
  ['edge-windows.reg', readRegistry, registryKey('Microsoft\\Edge')],
  ['chrome-macos.mobileconfig', readProfile, `com.google.Chrome.extensions.${ID}`],
  ['edge-macos.mobileconfig', readProfile, `com.microsoft.Edge.extensions.${ID}`],
  ['chrome-linux.json', readJson, ID],
  ['edge-linux.json', readJson, ID],
  ['policies.json', (bytes) => Object.entries(JSON.parse(bytes).policies['3rdparty'].Extensions)[0], GECKO_ID],
])('%s reads back as the settings that were given', async (fileName, read, expectedPlace) => {
  const files = policyFiles(await fleetOf({ extensionId: ID, requiredDocumentsFile: 'list.json', ...VALUES }));
  const [place, values] = read(files.find(({ name }) => name === fileName).content);
  expect(place).toBe(expectedPlace);
  expect(readPolicy(values)).toEqual({
    settings: { ...VALUES, requiredDocuments: JSON.stringify(LIST) },
    invalidKeys: [],
  });
});

test('with no id, the files are for an unpacked install', async () => {
  expect((await fleetOf({})).extensionId).toBe('ebihelpifpjlblkkdmhemdimhahdgncf');
});

/** The force-install entry in each of a browser's files, read from where that browser looks for it. */
function installEntries(files, browser, registry, domain) {
  const text = (ending, encoding) =>
    files.find(({ name }) => name === `${browser}-${ending}`).content.toString(encoding);
  const listKey = `\r\n[HKEY_LOCAL_MACHINE\\Software\\Policies\\${registry}\\ExtensionInstallForcelist]\r\n`;
  const inProfile = text('macos.mobileconfig').split(`<key>${domain}</key>`)[1];
  return [
    // Five digits, so that it takes the place of no other extension.
    text('windows.reg', 'utf16le')
      .split(listKey)[1]
      ?.match(/^"\d{5}"="(.+)"/)[1],
    inProfile?.match(/ExtensionInstallForcelist<\/key>\s*<array>\s*<string>(.+)<\/string>/)[1],
    JSON.parse(text('linux.json')).ExtensionInstallForcelist?.[0],
  ];
}

const FROM_CHROME = `${ID};https://clients2.google.com/service/update2/crx`;
const FROM_EDGE = `${ID};https://edge.microsoft.com/extensionwebstorebase/v1/crx`;

test.each([
  [{ extensionId: ID }, FROM_CHROME, FROM_CHROME],
  [{ extensionId: ID, installFrom: 'edge' }, undefined, FROM_EDGE],
  [{ extensionId: ID, installFrom: 'none' }, undefined, undefined],
  [{ extensionId: 'ebihelpifpjlblkkdmhemdimhahdgncf' }, undefined, undefined],
  [{}, undefined, undefined],
])('with %j, Chrome installs %s and Edge %s', async (settings, inChrome, inEdge) => {
  const files = policyFiles(await fleetOf(settings));
  expect(installEntries(files, 'chrome', 'Google\\Chrome', 'com.google.Chrome')).toEqual(Array(3).fill(inChrome));
  expect(installEntries(files, 'edge', 'Microsoft\\Edge', 'com.microsoft.Edge')).toEqual(Array(3).fill(inEdge));
});

test.each([undefined, 'https://example.com/crew.xpi'])('Firefox installs from %s', async (firefoxInstallUrl) => {
  const { policies } = JSON.parse(policyFiles(await fleetOf({ firefoxInstallUrl })).at(-1).content);
  expect(policies.ExtensionSettings?.[GECKO_ID].install_url).toBe(firefoxInstallUrl);
});

test.each([
  [{ firefoxInstallUrl: 'http://example.com/crew.xpi' }, /https or file address/],
  ['{ "language": "id", }', /not valid JSON/],
  [{ extensionId: `${ID}]` }, /32 letters/],
  [{ extensionId: ID, installFrom: 'firefox' }, /"chrome", "edge" or "none"/],
  [{ installFrom: 'chrome' }, /extensionId that the store assigned/],
  [{ idleMinutes: 1, sharedcomputer: true }, /idleMinutes is invalid.+5 to 240.+\nsharedcomputer is not a known key/],
  [{ officeWhatsApp: '0800 0000 0000' }, /country code/],
  [{ requiredDocumentsFile: 'list.json' }, /"Admiral" is not a known rank/],
  [{ requiredDocuments: '{}' }, /The value at requirements is missing/],
  [{ requiredDocuments: '{}', requiredDocumentsFile: 'list.json' }, /not both/],
])('%j is refused with its reason', async (settings, reason) => {
  await expect(fleetOf(settings, { requirements: [{ document: 'BST', ranks: ['Admiral'] }] })).rejects.toThrow(reason);
});

test('the examples have every key of the schema, and are what `npm run policy docs/policy.example.json docs/policy` writes', async () => {
  const fleet = await readFleet('docs/policy.example.json');
  expect(fleet.settings.map(({ key, value }) => [key, Number.isInteger(value) ? 'integer' : typeof value])).toEqual(
    Object.entries(schema.properties).map(([key, { type }]) => [key, type]),
  );
  // The formatter lays out the committed JSON in its own way.
  const entry = (name, bytes) => [name, name.endsWith('.json') ? JSON.parse(bytes) : bytes.toString('latin1')];
  const committed = readdirSync('docs/policy').map((name) => entry(name, readFileSync(join('docs/policy', name))));
  const written = policyFiles(fleet).map(({ name, content }) => entry(name, content));
  expect(Object.fromEntries(committed)).toEqual(Object.fromEntries(written));
});

test("a spreadsheet gives the list and the office's contact, unless the settings give their own", async () => {
  writeFileSync(join(folder, 'list.csv'), 'Office email;crewing@example.com\nDocument;Cook\nPasport;x\n');
  const alone = await readFleet(join(folder, 'list.csv'));
  expect(alone.settings).toMatchObject([
    { key: 'requiredDocuments', value: expect.stringContaining('[{"document":"Pasport","ranks":["cook"]}]') },
    { key: 'officeEmail', value: 'crewing@example.com' },
  ]);
  expect(alone.notes.at(-1)).toContain('Did you mean "Passport"?');
  const named = await fleetOf({ requiredDocumentsFile: 'list.csv', officeEmail: 'fleet@example.com' });
  expect(named.settings).toMatchObject([alone.settings[0], { value: 'fleet@example.com' }]);
});
