import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import readXlsxFile from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import { cvContents, USUAL_OPTIONS } from '@/lib/cv/contents';
import { cvPapersOf } from '@/lib/cv/papers';
import { withKnownDetails } from '@/lib/cv/typed-details';
import { assemblePdf } from '@/lib/export/pdf/assemble';
import { cvPdf } from '@/lib/export/pdf/cv/cv-pdf';
import { spreadsheetFile } from '@/lib/export/spreadsheet';
import { en } from '@/lib/texts/catalogue';
import { CADET, MASTER, paper } from '../harness/careers';
import { TODAY } from '../harness/clock';
import { inDays, version } from '../harness/documents';
import { voyage } from '../harness/sea-service';
import { itemIn, save, waiting } from '../harness/work';

const NIK = '3171011708850001';

function cvOf({ details = {}, documents = [], voyages = [] }, options = {}) {
  const papers = cvPapersOf(documents, TODAY);
  return cvContents({ details, papers, voyages, today: TODAY }, { ...USUAL_OPTIONS, ...options });
}

/** With another library than the one that wrote it. */
async function read(file: Blob) {
  const pdf = await getDocument({ data: await file.arrayBuffer(), verbosity: 0, stopAtErrors: true }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    pages.push({ size: page.view.slice(2).map(Math.round), items, text: items.map(({ str }) => str).join(' ') });
  }
  const [{ info }, outline] = [await pdf.getMetadata(), await pdf.getOutline()];
  await pdf.destroy();
  return { pages, info, outline, text: pages.map(({ text }) => text).join(' ') };
}

const printed = async (career, options?) => read((await cvPdf(cvOf(career, options))).pdf);

function expectLegibleAndApart(pages) {
  for (const { size, items } of pages) {
    expect(size).toEqual([595, 842]);
    const boxes = items.map(({ str, transform: [, , , , x, y], width, height }) => ({ str, x, y, width, height }));
    expect(boxes.filter(({ x, y, width, height }) => x < 37 || x + width > 558 || y < 15 || height < 7)).toEqual([]);
    const overlap = (a, b) => a !== b && Math.abs(a.y - b.y) < 7 && a.x <= b.x && b.x < a.x + a.width;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  }
}

describe('the printed CV', () => {
  test("a cadet's is one page, in an agent's order, with no empty section", async () => {
    const { pages, text } = await printed(CADET);
    expect(pages).toHaveLength(1);
    expect(text).toMatch(
      /^Dewi Anggraini Deck Cadet Available: 01 March 2027 \+62 812 5550 0142.*09 May 2006.*Passport – Paspor X7654321 Imigrasi Semarang 15 Mar 2021 30 Jan 2028.*No expiry.*Medical Certificate Unverified/,
    );
    expect(text).not.toContain('SEA SERVICE');
    expectLegibleAndApart(pages);
  });

  test("a master's forty voyages and thirty documents fit two pages, newest first and with totals", async () => {
    expect(MASTER.documents).toHaveLength(30);
    const { pages, text } = await printed({ ...MASTER, voyages: MASTER.voyages.toReversed() });
    expect(pages).toHaveLength(2);
    for (const { name } of MASTER.documents) expect(pages[0].text).toContain(name);
    expect(pages[1].text).toMatch(new RegExp(MASTER.voyages.map(({ ship }) => `${ship} `).join('.*?')));
    expect(text).toContain(
      'Oil tanker Indonesia 61,250 12,900 kW PT Samudra Contoh Master 10 Apr 2026 06 Nov 2026 211',
    );
    expect(text).toMatch(/TOTAL SEA SERVICE 251 months 28 days \(7,660 days\).*Third Officer 63 months 7 days 1,925/);
    expectLegibleAndApart(pages);
  });

  test('what does not fit goes on to more pages under its headings, and no word is lost', async () => {
    const words = (letter, count) => Array.from({ length: count }, (_, index) => `${letter}${index}x`);
    const [name, company, ships] = [words('N', 30), words('C', 400), words('S', 120)];
    const voyages = ships.map((ship, index) => ({
      ...MASTER.voyages[index % 40],
      ship,
      ...(index === 0 && { company: company.join(' ') }),
    }));
    const { pages, text } = await printed({ ...MASTER, details: { name: name.join(' ') }, voyages });
    expect([...name, ...company, ...ships].filter((word) => !text.includes(word))).toEqual([]);
    expect(pages[2].text).toMatch(/^SEA SERVICE \(CONTINUED\) Ship Type Flag/);
    expectLegibleAndApart(pages);
  });

  test('with nothing entered it is still a page', async () => {
    expect((await printed({})).text).toBe('Curriculum Vitae Curriculum Vitae · 26 December 2026 1 / 1');
  });

  test('for a job board, neither the pages nor the metadata hold a number or a contact detail', async () => {
    const { text, info } = await printed(CADET, { isForJobBoard: true });
    const { phone, email, address } = CADET.details;
    for (const secret of [phone, email, address, 'Number', ...CADET.documents.map(({ latest }) => latest.number)]) {
      expect(text + JSON.stringify(info)).not.toContain(secret);
    }
    expect(text).not.toMatch(/Birth|2006/);
    expect(text).toContain('Passport – Paspor Imigrasi Semarang 15 Mar 2021');
    expect(info).toMatchObject({ Title: 'Curriculum Vitae - Dewi Anggraini', Language: 'en' });
  });

  test('One PDF starts with it, and the cover counts its pages', async () => {
    const entries = [{ cells: [{ text: 'Scan' }], caption: 'Scan', sheets: await cvPdf(cvOf({})) }];
    const cover = { title: 'Cover', subtitles: [], caption: 'List', columns: [{ heading: 'Name', width: 1 }] };
    const layout = { ...cover, pageHeading: 'Page', entries, notes: [], stamp: null, language: 'id', cv: cvOf(MASTER) };
    const { pages, outline } = await read(await assemblePdf(layout));
    expect(pages[0].text).toMatch(/^Bambang Suryo Wicaksono Master.* 1 \/ 4$/);
    expect(pages[2].text).toBe('Cover Name Page Scan 4 List 3 / 4');
    expect(outline.map(({ title }) => title)).toEqual(['Curriculum Vitae - Bambang Suryo Wicaksono', 'List', 'Scan']);
  });
});

describe('its documents', () => {
  const rowsOf = (documents, options?) => cvOf({ documents }, options).sections[0]?.tables[0].rows ?? [];
  const RENEWAL = { id: '12', version: 2, number: 'NEW', expiryDate: '2036-01-01' };

  test.each(['draft', 'waiting', 'rejected'])('a %s renewal never hides the version in force', (verification) => {
    const inForce = version({ number: 'OLD', expiryDate: inDays(-1) });
    expect(rowsOf([paper('Passport', { ...RENEWAL, verification }, inForce)])).toMatchObject([
      { cells: ['Passport', 'OLD', '15 Mar 2021', '25 Dec 2026'], warning: 'Expired' },
    ]);
  });

  test.each([
    [{ verification: 'waiting' }, 'Unverified'],
    [{ verification: 'waiting', expiryDate: inDays(-1) }, 'Expired · Unverified'],
    [{ expiryDate: inDays(-1) }, 'Expired'],
    [{ expiryDate: null }, 'Validity unconfirmed'],
  ])('%o is marked %s, or left out by choice', (latest, warning) => {
    expect(rowsOf([paper('Passport', latest)])).toMatchObject([{ warning }]);
    expect(rowsOf([paper('Passport', latest)], { listsCaveats: false })).toEqual([]);
  });

  test.each([
    ['Passport', { verification: 'draft' }, 'draft'],
    ['Passport', { verification: 'rejected' }, 'rejected'],
    ['Passport', { verification: 'on hold' }, 'unknown'],
    ['KTP', {}, 'private'],
    ['Foto KTP', {}, 'private'],
    ['NPWP', {}, 'private'],
    ['Family Card (Kartu Keluarga)', {}, 'private'],
    ['BPJS Kesehatan', {}, 'private'],
  ])('%s %o is left out, and named as %s', (name, latest, reason) => {
    expect(cvPapersOf([paper(name, latest)], TODAY)).toMatchObject({ listed: [], leftOut: [{ name, reason }] });
  });

  test('work in the outbox is named once as left out, and the number of a KTP there is kept secret', () => {
    const number = '6201011708850001';
    const items = [{ name: 'ECDIS' }, { name: 'ECDIS' }, { name: 'KTP', values: { number } }].map((form) =>
      itemIn(waiting(), { work: save(form) }),
    );
    expect(cvPapersOf([paper('Basic Safety Training', { number })], TODAY, items)).toMatchObject({
      listed: [{ hidesNumber: true }],
      leftOut: [
        { name: 'ECDIS', reason: 'unsent' },
        { name: 'KTP', reason: 'private' },
      ],
    });
  });

  test.each([
    ['Driving Licence', NIK, null, true],
    ['Seafarer Medical Certificate', 'MCU/3171 0157 0885 0001/26', null, true],
    ['Seafarer Medical Certificate', '6201011708850001', null, true],
    ['Basic Safety Training', '31.71.01.170885.0001', null, true],
    ['Basic Safety Training', '6201011708850001', '6201-0117-0885-0001', true],
    ['Basic Safety Training', '6201011708850001', NIK, false],
    ['Membership', '9999999999999999', '9999999999999999', true],
    ['Membership', '9999999999999999', NIK, false],
  ])('%s numbered %s, beside a KTP numbered %s, hides its number: %s', (name, number, ktp, hidesNumber) => {
    const documents = [paper(name, { number }), paper('KTP', { number: ktp })];
    expect(cvPapersOf(documents, TODAY).listed).toMatchObject([{ hidesNumber }]);
    expect(JSON.stringify(cvOf({ documents })).includes(number)).toBe(!hidesNumber);
  });

  test.each([
    ['Passport Photo', {}, true],
    ['Pas Foto 3x4', { verification: 'waiting' }, true],
    ['Passport Photo', { verification: 'rejected' }, false],
    ['Photo of Passport', {}, false],
    ['Foto KTP', {}, false],
  ])('%s %o is offered as the photo: %s', (name, latest, isOffered) => {
    expect(cvPapersOf([paper(name, latest)], TODAY).photo !== null).toBe(isOffered);
  });
});

describe('its details and voyages', () => {
  test('what is known stands in until it is typed over or cleared', () => {
    const user = { name: 'BUDI', phone: '0812', email: 'budi@example.com' };
    expect(
      withKnownDetails({ name: 'Budi', phone: '' }, user, null, [voyage(inDays(-90), TODAY, { rank: 'Mualim II' })]),
    ).toEqual({
      name: 'Budi',
      phone: '',
      email: 'budi@example.com',
      rank: 'Second Officer',
    });
  });

  test('what is no date stays as typed, and a typed NIK is taken out', () => {
    const cv = cvOf({ details: { availableFrom: 'Immediately', address: `Jakarta ${NIK}` } });
    expect(cv).toMatchObject({ availability: 'Available: Immediately', contacts: ['Jakarta'] });
  });

  test('a voyage that has not ended says so, and counts up to today', () => {
    const [{ tables }, totals] = cvOf({ voyages: [voyage(inDays(-9), inDays(90))] }).sections;
    expect(tables[0].rows).toMatchObject([{ warning: 'Not yet signed off' }]);
    expect([tables[0].rows[0].cells.at(-1), totals.aside]).toEqual(['10', '10 days']);
  });

  test('the spreadsheet has a sheet of voyages if there are any, in which text stays text', async () => {
    const sheetsWith = async (voyages) =>
      readXlsxFile(await spreadsheetFile([], voyages, { holder: 'Budi', shared: false, today: TODAY }, en));
    expect(await sheetsWith([])).toHaveLength(1);
    const [, { sheet, data }] = await sheetsWith([
      voyage('2025-01-03', '2025-03-05', { ship: '=1+1', imo: '0074729', grossTonnage: 500 }),
    ]);
    expect(sheet).toBe('Sea Service');
    const dates = [new Date('2025-01-03'), new Date('2025-03-05')];
    expect(data[2]).toEqual(['=1+1', 'Second Officer', ...dates, 62, null, null, '0074729', 500, null, null]);
  });
});
