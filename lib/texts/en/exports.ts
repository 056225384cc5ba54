import { plural } from './plural';

export const exporting = {
  title: 'Export',
  saved: (name: string): string => `Saved ${name}`,
  failed: 'Failed to export',
  calendar: {
    item: 'Calendar (.ics)',
    fileName: 'Document expiry dates',
    empty: 'No verified document has an expiry date',
    summary: (name: string): string => `${name} expires`,
    warning: (name: string, days: number): string => `${name} expires in ${plural(days, 'day')}`,
    description: (date: string): string => `Valid through ${date}. Export the calendar again once it is renewed.`,
  },
  spreadsheet: {
    item: 'Spreadsheet (.xlsx)',
    fileName: 'Document list',
    statusOn: (date: string): string => `Status on ${date}`,
    unverified: 'Not yet verified',
    latest: 'Latest Submission',
    file: 'File',
  },
  pack: {
    item: 'Document pack (.zip)',
    title: 'Document pack',
    intro: 'The verified version of each document, in folders by category, with a spreadsheet as the index.',
    all: 'All documents',
    noVersion: 'No verified version is known',
    toDownload: (count: number): string =>
      count === 0 ? 'Nothing to download' : `${plural(count, 'file')} to download`,
    create: (count: number): string => `Pack ${plural(count, 'file')}`,
    progress: (position: number, count: number): string => `Getting file ${position} of ${count}`,
    keepOpen: 'Keep this window open until the pack is saved.',
    packed: (count: number): string => `It holds ${plural(count, 'file')} and the index.`,
    notSaved: 'No pack was saved',
    missing: (count: number): string => `${plural(count, 'file')} could not be fetched`,
    notFetched: 'Could not be fetched',
    indexName: 'Index',
    missingName: 'Missing files',
  },
};
