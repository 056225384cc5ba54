import { plural } from './plural';

export const logOut = {
  titles: {
    work: 'Log out and lose unsent work?',
    kept: 'Log out and remove offline copies?',
    plain: 'Log out?',
  },
  removes: 'Logging out removes from this computer:',
  removesOnShared: 'This is a shared computer, so these last only for this session. Logging out removes:',
  holdings: {
    unsent: (count: number): string => plural(count, 'unsent document'),
    scheduled: (count: number): string => plural(count, 'scheduled renewal'),
    forms: (count: number): string => plural(count, 'unfinished form'),
    importing: (count: number): string => `${plural(count, 'file')} in the import list`,
    newerData: (): string => 'any unsent work that a newer version of the extension saved',
    voyages: (count: number): string => plural(count, 'voyage'),
    details: (): string => 'your personal details',
    contract: (): string => 'your contract',
    kept: (count: number): string => `${plural(count, 'file')} kept offline`,
  },
  keep: (records: string): string => `Keep ${records} on this computer`,
  keepEarlier: (records: string): string => `Keep what was saved here before this session: ${records}`,
  ifKept: 'Nobody else who signs in here sees any of it.',
  ifNotKept: 'Logging out removes all of it for good, with your preferences.',
  backUp: 'Back up first',
  backedUp: 'Nothing has changed since your last backup.',
  anyway: 'Log out anyway',
};
