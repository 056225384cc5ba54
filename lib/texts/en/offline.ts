import { plural } from './plural';

export const offline = {
  title: 'Offline files',
  keep: 'Keep offline',
  update: 'Update offline copy',
  remove: 'Remove offline copy',
  viewOld: 'View older offline copy',
  keepAll: 'Keep all offline',
  removeAll: 'Remove all offline copies',
  kept: 'Kept offline',
  outdated: 'Offline copy is outdated',
  total: (count: number, size: string): string => `${plural(count, 'file')} kept offline, ${size}`,
  none: 'No files are kept offline',
  progress: (position: number, count: number): string => `Keeping file ${position} of ${count}`,
  received: (size: string): string => `${size} received`,
  paused: 'Keeping files has stopped',
  skipped: (count: number): string => `${plural(count, 'file')} could not be kept`,
  dismiss: 'Dismiss',
};
