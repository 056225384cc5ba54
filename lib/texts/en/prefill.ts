import { plural } from './plural';

export const prefill = {
  startHere: 'Start with the file, and the form fills itself in.',
  status: {
    reading: 'Reading the scan…',
    filled: 'Read from the scan. Please check.',
    unknownKind: 'The scan has been read. Choose the document.',
    compared: 'The scan has been read.',
    nothing: 'No details were found on the scan.',
    stopped: 'Reading has stopped. Your file is kept.',
    failed: 'The scan could not be read.',
  },
  read: 'Read from the scan',
  fromName: "Taken from the file's name",
  workedOut: (months: number): string =>
    `Worked out from the scan: valid for ${months % 12 === 0 ? plural(months / 12, 'year') : plural(months, 'month')}`,
  carriedOver: 'From the previous certificate, not from the scan',
  piece: 'That part of the scan',
  offers: 'On the scan:',
  offerWorkedOut: (date: string): string => `${date} (worked out)`,
  differs: (value: string): string => `The scan says ${value}.`,
  differsWorkedOut: (date: string): string => `The period on the scan ends on ${date}.`,
  otherKind: (name: string): string => `The scan seems to be another kind of document: ${name}.`,
  use: 'Use that',
  atOdds: (fields: string[]): string => `Differs from the scan: ${fields.join(', ')}`,
  anotherPersons: "The scan seems to be another person's. Check the name on it.",
};
