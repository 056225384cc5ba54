import { plural } from './plural';

export const offline = {
  title: 'Offline files',
  keep: 'Keep offline',
  update: 'Update offline copy',
  remove: 'Remove offline copy',
  viewOld: 'View older offline copy',
  keepAll: (count: number): string => `Keep all offline (${plural(count, 'file')} to download)`,
  removeAll: 'Remove all offline copies',
  removeAllQuestion: 'Remove all offline copies?',
  removeAllEffect: 'Your documents stay on the server. You will need a connection to open their files.',
  removeAllConfirm: 'Remove all',
  logOutTitle: 'Log out and remove offline copies?',
  logOutWarning: (count: number): string =>
    `Logging out removes ${plural(count, 'file')} kept offline. You will need a connection to get ${count === 1 ? 'it' : 'them'} again.`,
  kept: 'Kept offline',
  outdated: 'Offline copy is outdated',
  keptInstead: (version: number | null): string =>
    `This is the version in force${version ? ` (version ${version})` : ''}, kept offline`,
  keptInsteadHint: 'The later version is not verified, and its file cannot be fetched now.',
  total: (count: number, size: string): string => `${plural(count, 'file')} kept offline, ${size}`,
  none: 'No files are kept offline',
  progress: (position: number, count: number): string => `Keeping file ${position} of ${count}`,
  received: (size: string): string => `${size} received`,
  stopped: (count: number): string => `Stopped with ${plural(count, 'file')} still to keep`,
  retry: 'Retry',
  skipped: (count: number): string => `${plural(count, 'file')} could not be kept`,
  dismiss: 'Dismiss',
};
