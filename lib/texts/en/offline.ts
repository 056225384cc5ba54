import { plural } from './plural';

export const offline = {
  keep: 'Keep offline',
  allOpen: (count: number): string => (count === 1 ? '1 of 1 opens with no link' : `All ${count} open with no link`),
  someOpen: (open: number, count: number): string =>
    `${open} of ${count} ${open === 1 ? 'opens' : 'open'} with no link`,
  fetchRest: 'Fetch the rest',
  notFetched: (count: number): string => `${count} could not be fetched`,
  why: 'See why',
  notFetchedTitle: 'Some files could not be fetched',
  noLink: 'There is no link to the server. The files that have arrived stay, so a retry fetches only the rest.',
  notHere: 'Not on this computer, and there is no link to fetch it.',
  settings: {
    title: 'Files on this computer',
    keep: 'Keep files, so that they open with no link',
    keepHint: 'A file stays once you have uploaded, viewed, downloaded or exported it. Log out removes them all.',
    keepHintOnShared:
      'This shared computer keeps only the files that you choose with Keep offline, until you log out or the browser closes.',
    used: (count: number, size: string): string => `${plural(count, 'file')} kept, using ${size}`,
    none: 'No files are kept',
    offQuestion: 'Stop keeping files?',
    offEffect: (count: number): string =>
      `This removes ${plural(count, 'kept file')}. Your documents stay on the server, and work that is not sent yet stays here.`,
    offConfirm: 'Remove and stop',
  },
  kept: 'Kept offline',
  keptInstead: (version: number | null): string =>
    `This is the version in force${version ? ` (version ${version})` : ''}, kept offline`,
  keptInsteadHint: 'The later version is not verified, and its file cannot be fetched now.',
  progress: (position: number, count: number): string => `Fetching ${position} of ${count}`,
  retry: 'Retry',
  dismiss: 'Dismiss',
};
