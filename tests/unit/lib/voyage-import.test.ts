import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { plusDays } from '@/lib/dates/calendar-date';
import { spreadsheetFile } from '@/lib/export/spreadsheet';
import { withKind } from '@/lib/sea-service/import/columns';
import { draftsOf } from '@/lib/sea-service/import/drafts';
import { meaningOf } from '@/lib/sea-service/import/headings';
import { readPasted, readVoyageFile } from '@/lib/sea-service/import/read-source';
import { describeUnused, readRows, reviewVoyages } from '@/lib/sea-service/import/review';
import { powerIn } from '@/lib/sea-service/import/values';
import { en } from '@/lib/texts/catalogue';
import { indonesian } from '@/lib/texts/indonesian';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';

const TODAY = '2026-12-26';
const words = VOYAGE_IMPORT_TEXTS.en;
const { asks, faults } = words;
const HEADINGS = 'Ship|Rank|Sign On|Sign Off';

/** A bar stands for a tab. */
const paste = (...lines: string[]) => readPasted({ text: lines.join('\n').replaceAll('|', '\t'), html: '' }, words);

function rowsOf(source, answers = {}, held = []) {
  return reviewVoyages(readRows(draftsOf(source, TODAY, en).drafts, TODAY, en), answers, held, TODAY, en);
}

const outcomeOf = ({ voyage, questions }) =>
  voyage ? `${voyage.signOn} ${voyage.signOff}` : Object.values(questions)[0].problem;

const outcomes = (dates: string[], headings = HEADINGS) =>
  rowsOf(paste(headings, ...dates.map((cells) => `MV Camar|AB|${cells}`)).value).map(outcomeOf);

async function workbook(sheets: Record<string, unknown[][]>) {
  const cell = (value) => (value instanceof Date ? { value, format: 'dd/mm/yyyy' } : value);
  const written = Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cell)) }));
  return new File([await writeXlsxFile(written).toBlob()], 'cv.xlsx');
}

describe('headings', () => {
  test.each([
    ['ship', 'Vessel Name|Name of Vessel|NAMA KAPAL|Ship’s name|Vessel / Kapal'],
    ['rank', 'Rank|Jabatan|Position on board|Jabatan di Kapal'],
    ['signOn', 'Sign On|Sign-on Date|S/On|Tgl. Naik|From|Dari|Date Joined|Naik Kapal (tgl/bulan/tahun)|Period From'],
    ['signOff', 'Sign Off|SIGNED OFF|Tanggal Turun|To|Sampai|s/d|Sign off (day/month/year)'],
    ['period', 'Period|Periode|Masa Layar|Sign On / Sign Off|From - To|Naik/Turun'],
    ['shipType', 'Type|Type of Vessel|Jenis Kapal'],
    ['grossTonnage', 'GRT|GT|G.R.T.|Gross Tonnage|Tonase Kotor'],
    ['enginePower', 'BHP|kW|Engine Power|M/E (HP)|Daya Mesin'],
    ['company', 'Company|Nama Perusahaan|Ship Owner'],
    ['flag', 'Flag|Bendera Kapal'],
    [null, 'DWT|Deadweight Tonnage|Engine Type|Reason for Sign Off|Sign On Port|Period (months)|Manning Agent'],
  ])('%s', (kind, headings) => {
    for (const heading of headings.split('|')) expect(meaningOf(heading), heading).toBe(kind);
  });
});

describe('a table', () => {
  test('gives its voyages, and names the title, the total and the columns that it leaves out', () => {
    const { value } = paste(
      'PENGALAMAN BERLAYAR',
      '',
      'No|Nama Kapal|Jenis Kapal|Bendera|IMO|GRT|DWT|BHP|Jabatan|Naik|Turun|Perusahaan',
      '1|MT Camar Laut|Tanker minyak|Indonesia|IMO 9074729|12.500|19.990|7.200|Mualim II|3 Agustus 2019|15 Mei 20|PT Contoh',
      '2|"MV Elang\nBiru"|Bulk carrier|-||n/a|||Pumpman|13-01-21|05.09.2021|Total Marine',
      '3|||',
      '|Jumlah||||||||17 bulan',
    );
    const [first, second] = rowsOf(value).map(({ voyage }) => voyage);
    expect(first).toMatchObject({
      ship: 'MT Camar Laut',
      rank: 'secondOfficer',
      signOn: '2019-08-03',
      signOff: '2020-05-15',
      shipType: 'oilTanker',
      flag: 'Indonesia',
      imo: '9074729',
      grossTonnage: 12500,
      enginePower: '7,200 BHP',
      company: 'PT Contoh',
    });
    expect(second).toMatchObject({
      ship: 'MV Elang Biru',
      rank: 'Pumpman',
      signOn: '2021-01-13',
      signOff: '2021-09-05',
      shipType: 'Bulk carrier',
      flag: null,
      grossTonnage: null,
      company: 'Total Marine',
    });
    expect(describeUnused(value, words)).toEqual([
      'Columns left out: “No”, “DWT”.',
      'Rows left out: “PENGALAMAN BERLAYAR”, “3”, “Jumlah 17 bulan”.',
    ]);
  });

  const DATES = '13/01/2020|05/09/2020';
  test.each([
    [
      'merged headings',
      ['Vessel||Engine||Rank|Period|', 'Name|Type|Type|kW||From|To', `MV Camar|Tug|MAN|900|AB|${DATES}`],
      { shipType: 'Tug', enginePower: '900 kW' },
    ],
    [
      'a date and a port under each heading',
      ['Ship|Rank|Sign On||Sign Off|', '||Port|Date|Port|Date', 'MV Camar|AB|Batam|13/01/2020|Dumai|05/09/2020'],
      {},
    ],
    ['a line of headings in each language', [HEADINGS, 'Kapal|Jabatan|Naik|Turun', `MV Camar|AB|${DATES}`], {}],
    ['headings broken over two rows', ['Name of|Rank|Sign|Sign', 'Vessel||On|Off', `MV Camar|AB|${DATES}`], {}],
    ['one merged heading over both dates', ['Ship|Rank|Period|', `MV Camar|AB|${DATES}`], {}],
    [
      'two values in a cell',
      [`${HEADINGS}|DWT/GRT|Type / Flag`, `MV Camar|AB|${DATES}|9,000/5,100|Tug / Panama`],
      { grossTonnage: 5100, flag: 'Panama' },
    ],
    ['one number under GRT/DWT', [`${HEADINGS}|GRT/DWT`, `MV Camar|AB|${DATES}|9000`], { grossTonnage: null }],
    [
      'other tables around it',
      [
        'Name|Budi|Rank|AB',
        'Passport|X1|01/02/2019|01/02/2024',
        HEADINGS,
        `MV Camar|AB|${DATES}`,
        'Certificate|Number|Issued|Expiry',
        'BST|62|01/02/2019|01/02/2024',
      ],
      {},
    ],
    ['headings repeated on a new page', [HEADINGS, 'Page 2', HEADINGS, `MV Camar|AB|${DATES}`], {}],
    ['spaces between the columns', ['Ship   Rank   From   To', 'MV Camar  AB  13 Jan 2020   5 Sep 2020'], {}],
  ])('is read with %s', (_, lines, particulars) => {
    expect(rowsOf(paste(...lines).value)).toMatchObject([
      { voyage: { ship: 'MV Camar', rank: 'ableSeaman', signOn: '2020-01-13', signOff: '2020-09-05', ...particulars } },
    ]);
  });

  test('with no headings has its columns proposed, and the user has the last word', () => {
    const { value } = paste(`1|Camar|2/O|${DATES}|5100`);
    expect(value.score).toBe(0);
    expect(value.columns.map(({ holds }) => holds)).toEqual([null, null, 'rank', 'signOn', 'signOff', null]);
    const columns = withKind(withKind(value.columns, 0, 'ship'), 1, 'ship');
    expect(rowsOf({ ...value, columns })[0].voyage).toMatchObject({ ship: 'Camar', grossTonnage: null });
  });

  test('takes a ditto from the row above, and only offers that row for an empty cell', () => {
    const rows = rowsOf(
      paste(HEADINGS, `MV Camar|OS|${DATES}`, 'sda|AB|06/09/2020|01/12/2020', '|AB|1/1/21|2/2/21').value,
    );
    expect(rows[1].voyage.ship).toBe('MV Camar');
    expect(rows[2].questions).toEqual({ ship: { problem: asks.missing, choices: ['MV Camar'] } });
  });

  test('doubles neither a stored voyage nor one of its own rows', () => {
    const { value } = paste(HEADINGS, `MV. CAMAR|AB|${DATES}`, `Elang|AB|${DATES}`, `Elang|OS|${DATES}`);
    const held = [{ ship: 'Camar', signOn: '2020-01-13', signOff: '2020-09-05' }];
    const standings = (answers) => rowsOf(value, answers, held).map(({ standing }) => standing);
    expect(standings({})).toEqual(['held', 'ready', 'repeated']);
    expect(standings({ 3: { isUnticked: true } })).toEqual(['held', 'unticked', 'ready']);
  });
});

describe('dates', () => {
  test.each([
    ['day first with no evidence', ['03/04/2020|05/06/2020'], ['2020-04-03 2020-06-05']],
    [
      'month first on evidence',
      ['03/04/2020|05/06/2020', '1/13/21|2/3/21'],
      ['2020-03-04 2020-05-06', '2021-01-13 2021-02-03'],
    ],
    [
      'names and years first, whatever the rest',
      ['2020/03/04|5 Jun 2020', '1/13/21|2/3/21'],
      ['2020-03-04 2020-06-05', '2021-01-13 2021-02-03'],
    ],
    [
      'both orders',
      ['03/04/2020|25/06/2020', '01/13/2021|02/02/2021', '13/01/2022|02/02/2022'],
      [asks.whichOrder, asks.whichOrder, '2022-01-13 2022-02-02'],
    ],
    ['the last century', ['1 Des 98|17-Agt-99'], ['1998-12-01 1999-08-17']],
    [
      'no day',
      ['Jan 2020|1/9/2020', 'Mei-20|1/9/2020', '03/2020|1/9/2020', '2020|1/9/2020'],
      Array(4).fill(asks.noDay),
    ],
    [
      'no end',
      ['1/9/2026|Present', '1/9/2026|s/d sekarang', '1/9/2026|'],
      [asks.present, asks.present, 'Enter the sign-off date'],
    ],
    ['out of order', ['05/06/2020|03/04/2020'], ['Sign-off cannot be before sign-on']],
    ['the future', ['1/9/26|1/3/27'], [asks.future]],
    ['no such day', ['31/02/2020|1/9/2020'], ['February 2020 has days 1 to 29 only']],
    ['date cells beside dates that Excel left as text', ['2020-03-04|25/06/2020'], [asks.whichOrder]],
    ['date cells that are all the 1st', ['2020-03-01|2020-09-01'], [asks.firstOfMonth]],
  ])('%s', (_, dates, expected) => {
    expect(outcomes(dates)).toEqual(expected);
  });

  test("a heading's format is evidence of the order", () => {
    expect(outcomes(['03/04/20|05/06/20'], 'Ship|Rank|From (mm/dd/yy)|To')).toEqual(['2020-03-04 2020-05-06']);
    expect(outcomes(['19/04/20|20/06/21'], 'Ship|Rank|From (yy/mm/dd)|To')).toEqual(['2019-04-20 2020-06-21']);
  });

  test.each([
    ['13/01/2020 - 05/09/2020', '2020-01-13 2020-09-05'],
    ['13-01-20-05-09-20', '2020-01-13 2020-09-05'],
    ['13 Januari 2020 s/d 5 September 2020', '2020-01-13 2020-09-05'],
    ['Jan 13, 2020 to Sep 5, 2020', '2020-01-13 2020-09-05'],
    ['13 Jan 20 5 Sep 20', '2020-01-13 2020-09-05'],
    ['13 Jan 2020 – sekarang', asks.present],
    ['Jan 2020 - Sep 2020', asks.noDay],
    ['Jan 19 - Sep 20', asks.noDay],
    ['Jan 19 - 20 Sep 2020', asks.noDay],
    ['13 Jan - 5 Sep 2020', en.form.date.unreadable],
    ['13 Jan - 15 Sep 2020', en.form.date.unreadable],
    ['13 Jan-15 Sep 2020', en.form.date.unreadable],
    ['13/01 - 15/09/2020', en.form.date.unreadable],
    ['5 - 20 Sep 2020', asks.noDay],
  ])('the period %s', (period, expected) => {
    expect(outcomes([period], 'Ship|Rank|Period')).toEqual([expected]);
  });

  test.each([
    ['43680|1/9/2020', ['03 August 2019']],
    ['03/04/2020|25/06/2020\nElang|AB|01/13/2021|2/2/2021', ['03 April 2020', '04 March 2020']],
    ['1/3/2027|1/9/2027', ['01 March 2027']],
  ])('%j is not taken until one of its meanings is chosen', (dates, choices) => {
    const [{ voyage, questions }] = rowsOf(paste(HEADINGS, `Camar|AB|${dates}`).value);
    expect([voyage, questions.signOn.choices]).toEqual([null, choices]);
  });

  test('an answer is read day first, even in a table that is month first', () => {
    const { value } = paste(HEADINGS, 'MV Camar|AB|01/13/2020|present');
    expect(outcomeOf(rowsOf(value, { 2: { texts: { signOff: '03/04/2020' } } })[0])).toBe('2020-01-13 2020-04-03');
  });
});

test.each([
  ['12.500', 12500],
  ['12,500', 12500],
  ['12 500 GT', 12500],
  ['1.234,56', 1234.56],
  ['12.5', asks.tinyTonnage],
  ['#REF!', asks.garbled],
  ['9000 DWT', 'Type a number, like 29990'],
  ['5100/9000', 'Type a number, like 29990'],
])('the tonnage %s gives %s', (text, expected) => {
  const [row] = rowsOf(paste(`${HEADINGS}|GT`, `Camar|AB|1/1/20|2/2/20|${text}`).value);
  expect(row.voyage?.grossTonnage ?? outcomeOf(row)).toBe(expected);
});

test.each([
  ['9.480', 'Power (KW)', '9,480 kW'],
  ['12900bhp', 'kW', '12,900 BHP'],
  ['7200.0', 'BHP', '7,200 BHP'],
  ['2 x 1200', 'HP', '2 x 1200 HP'],
  ['7200', 'BHP/kW', '7,200'],
  ['MAN B&W 9480 kW', 'BHP', 'MAN B&W 9480 kW'],
])('the power %s under %s is %s', (text, heading, power) => {
  expect(powerIn(text, heading)).toBe(power);
});

describe('a file', () => {
  test.each([',', ';', '\t'])('is read with %j between its cells, a BOM and a title', async (delimiter) => {
    const text = '\uFEFFSea service, Budi; AB\r\nShip|Rank|From|To|GT\r\nCamar|AB|13/1/20|5/9/20|"12,500"\r\n';
    const { value } = await readVoyageFile(new File([text.replaceAll('|', delimiter)], 'cv.csv'), words);
    expect(rowsOf(value)).toMatchObject([{ voyage: { ship: 'Camar', signOff: '2020-09-05', grossTonnage: 12500 } }]);
  });

  test('has its date cells read as they are shown, from the sheet with the voyages', async () => {
    const file = await workbook({
      Certificates: [['BST', new Date('2019-02-01'), new Date('2024-02-01')]],
      Layar: [HEADINGS.split('|'), ['Camar', 'AB', new Date('2020-03-04'), new Date('2020-09-05T23:30Z')]],
    });
    const { value } = await readVoyageFile(file, words);
    expect(rowsOf(value).map(outcomeOf)).toEqual(['2020-03-04 2020-09-05']);
    expect(describeUnused(value, words)).toEqual(['Other sheets or tables left out: “Certificates”.']);
  });

  test.each([en, indonesian])('that was exported in $language gives the same voyages again', async (t) => {
    const full = {
      id: '',
      ship: 'MT Camar',
      rank: 'secondOfficer',
      signOn: '2021-03-04',
      signOff: '2021-11-01',
      shipType: 'oilTanker',
      flag: 'Indonesia',
      imo: '9074729',
      grossTonnage: 29990,
      enginePower: '9,480 kW',
      company: 'PT Contoh',
    };
    const bare = {
      ...full,
      rank: 'Pumpman',
      signOn: '2019-01-02',
      signOff: '2019-02-01',
      shipType: null,
      imo: null,
      grossTonnage: null,
    };
    const file = await spreadsheetFile([], [full, bare], { holder: 'Budi', shared: false, today: TODAY }, t);
    expect(rowsOf((await readVoyageFile(file, words)).value).map(({ voyage }) => voyage)).toEqual([full, bare]);
  });

  const rows = (count: number) => `Ship,Rank,From,To\n${'Camar,AB,1/1/20,2/2/20\n'.repeat(count)}`;
  test.each([
    ['cv.csv', rows(500), undefined],
    ['cv.csv', rows(501), faults.tooMany(500)],
    ['cv.csv', rows(20_000), faults.tooMany(500)],
    ['cv.csv', rows(0), faults.noRows],
    ['cv.txt', 'Dear Sir', faults.noRows],
    ['cv.csv', `${rows(1)}"Elang,AB,1/1/21,2/2/21\n${rows(1)}`, faults.quotes(3)],
    ['cv.xlsx', new Uint8Array(6 * 1024 * 1024), faults.tooLarge(5)],
    ['cv.xlsx', 'not a workbook', faults.notSheet],
    ['cv.png', new Uint8Array(9), faults.notSheet],
    ['cv.docx', 'PK', faults.document],
  ])('%s, case %#, is refused with its cause or is taken', async (name, contents, problem) => {
    expect((await readVoyageFile(new File([contents], name), words)).problem).toBe(problem);
  });
});

describe('any table', () => {
  const SETTINGS = { seed: 26, numRuns: 100 };
  const MONTHS = 'Jan Februari Mar April Mei June Jul Agustus Sept Okt Nop December'.split(' ');
  const FORMATS = [
    (y, m, d) => `${d}/${m}/${y}`,
    (y, m, d) => `${Number(d)}-${Number(m)}-${y.slice(2)}`,
    (y, m, d) => `${d}.${m}.${y}`,
    (y, m, d) => `${d} ${MONTHS[m - 1]} ${y}`,
    (y, m, d) => `${d}-${MONTHS[m - 1]}-${y.slice(2)}`,
    (y, m, d) => `${MONTHS[m - 1]} ${d}, ${y}`,
  ];
  const span = fc
    .tuple(fc.nat(14_000), fc.nat(400))
    .map(([start, length]) => [plusDays('1985-01-01', start), plusDays('1985-01-01', start + length)]);
  const spans = fc.array(span, { minLength: 1, maxLength: 6 });

  test('gives back the dates that it was written from, in any order of columns', () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const between = fc.constantFrom('|', ' - ', '-', ' s/d ', ' to ', '–', ' ');
    fc.assert(
      fc.property(spans, fc.constantFrom(...FORMATS), order, between, (dates, format, columns, gap) => {
        const lines = [
          ['No', 'Kapal', 'Jabatan', gap === '|' ? 'Naik|Turun' : 'Periode'],
          ...dates.map((pair, index) => [
            index + 1,
            `KM Camar ${index}`,
            'AB',
            pair.map((date) => format(...date.split('-'))).join(gap),
          ]),
        ].map((cells) => columns.map((column) => cells[column]).join('|'));
        expect(rowsOf(paste(...lines).value).map(outcomeOf)).toEqual(dates.map((pair) => pair.join(' ')));
      }),
      SETTINGS,
    );
  });

  test('that shows both orders gives the right date or asks', () => {
    fc.assert(
      fc.property(spans, fc.infiniteStream(fc.boolean()), (dates, isMonthFirst) => {
        const write = ([y, m, d]) => (isMonthFirst.next().value ? `${m}/${d}/${y}` : `${d}/${m}/${y}`);
        const cells = dates.map((pair) => pair.map((date) => write(date.split('-'))).join('|'));
        const found = outcomes([...cells, '13/01/2020|01/14/2020']);
        for (const [index, pair] of dates.entries()) expect([pair.join(' '), asks.whichOrder]).toContain(found[index]);
      }),
      SETTINGS,
    );
  });

  test('accounts for every row, whatever is in it', () => {
    const cell = fc.oneof(fc.stringMatching(/^[a-z0-9 ./-]{0,12}$/), fc.constantFrom('1/2/20', 'Total', 'AB', 'sda'));
    fc.assert(
      fc.property(fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 6 }), (rows) => {
        const { value } = paste(HEADINGS, 'Camar|AB|1/1/20|2/2/20', ...rows.map((cells) => ['x1', ...cells].join('|')));
        expect(rowsOf(value).length + value.leftOut.length).toBe(rows.length + 1);
      }),
      SETTINGS,
    );
  });
});
