import { plural } from './plural';

export const voyageImport = {
  title: 'Import voyages',
  intro:
    'Copy the table of voyages from your old CV in Word or Excel, with its headings. You check it before anything is saved.',
  paste: 'Paste the table here',
  chooseFile: 'Choose an .xlsx or CSV file',
  next: 'Continue',
  whichColumn: 'Say what each column holds.',
  column: (number: number): string => `Column ${number}`,
  unused: 'Leave out',
  lacking: (names: string): string => `No column is chosen for: ${names}. Each row will ask for it.`,
  bothDates: 'Both dates',
  changeColumns: 'Change columns',
  row: (number: number): string => `Row ${number}`,
  toCheck: 'To check',
  understood: 'Understood',
  showMore: (count: number): string => `Show ${count} more`,
  held: 'Already in your sea service',
  repeated: 'The same as an earlier row',
  monthFirst: 'These dates have the month before the day, and were read that way.',
  found: (count: number): string => `${plural(count, 'voyage')} found.`,
  waiting: (count: number): string => `${count} cannot be added until you check ${count === 1 ? 'it' : 'them'}.`,
  add: (count: number): string => `Add ${plural(count, 'voyage')}`,
  added: (count: number): string => `${plural(count, 'voyage')} added.`,
  notAdded: 'The voyages could not be added.',
  noRoom: (most: number, room: number): string =>
    `Sea service holds at most ${most} voyages, so there is room for ${room} more. Untick some rows.`,
  leftOut: {
    columns: (names: string): string => `Columns left out: ${names}.`,
    rows: (names: string): string => `Rows left out: ${names}.`,
    others: (names: string): string => `Other sheets or tables left out: ${names}.`,
    more: (count: number): string => `and ${count} more`,
  },
  asks: {
    missing: 'Fill this in.',
    whichOrder: 'The day and the month may have changed places. Which date is it?',
    noDay: "Type the whole date with its day, as in your seaman's book.",
    firstOfMonth: 'Every date is the 1st, so the sheet may hold only months. Confirm the day, or type it.',
    present: 'Type the day you signed off. If you are still on board, untick this row and enter it in Ready to Sail.',
    serial: 'Excel writes a date as a number like this. Confirm the date, or type it.',
    future: 'This date is in the future. Confirm it, or correct it.',
    tinyTonnage: 'This is very small for a ship. Type the whole number, like 12500.',
    garbled: 'Part of this could not be read. Type it again.',
    tooLong: 'This is too long for one cell. Shorten it.',
  },
  faults: {
    noRows:
      'No voyages were found. Each needs a row of its own, with the ship, the rank and the dates in separate columns.',
    tooMany: (most: number): string => `This has more than ${most} rows. Sea service holds at most ${most} voyages.`,
    tooLarge: (megabytes: number): string =>
      `This file is over ${megabytes} MB. Open it, copy the table of voyages and paste it here.`,
    document: 'A Word or PDF file cannot be read here. Open it, copy the table of voyages and paste it here.',
    notSheet: 'This file cannot be read. Save it as .xlsx or CSV UTF-8, or copy its table and paste it here.',
    quotes: (row: number): string => `Row ${row} has a quotation mark (") that is not closed. Remove it and try again.`,
  },
};
