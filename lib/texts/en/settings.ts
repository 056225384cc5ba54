import { plural } from './plural';
import { serverCheck } from './server-check';

export const settings = {
  language: 'Language',
  followBrowser: 'Same as the browser',
  locked: 'Set by your administrator.',
  invalidPolicy: (keys: string[]): string =>
    `These settings in the browser policy are invalid, and are ignored: ${keys.join(', ')}`,
  idleMinutes: 'Idle minutes before a shared computer signs out',
  remindersByDefault: 'Reminders start on, once notifications are allowed',
  serverCheck,
  diagnostics: {
    copy: 'Copy diagnostics',
    hint: 'For support: version, endpoint, last sync, calls that failed and counts of unsent work. No personal data.',
    copied: 'Diagnostics copied.',
    failed: 'The browser did not allow copying.',
  },
  office: {
    email: 'Office email',
    whatsApp: 'Office WhatsApp number',
    hint: 'Where "Write to the office" leads.',
    save: 'Save contact',
    saved: 'Contact saved.',
    problems: {
      email: 'Enter one email address, such as crewing@example.com',
      whatsApp: 'Enter the number with its country code and no 0 after it, such as +62 800 0000 0000',
    },
  },
  requirements: {
    label: 'Required documents',
    guide: "Ready to Sail uses the general guide. An employer's own list, as a JSON file, replaces it.",
    inUse: (name: string | null, count: number): string =>
      `Ready to Sail uses ${name ?? "the employer's list"}, with ${plural(count, 'requirement')}.`,
    choose: 'Choose a list file',
    remove: 'Use the general guide',
    policyIgnored: 'The list of required documents in the browser policy is invalid, and is ignored.',
    fileIgnored: (name: string): string => `${name} is not a valid list, and was not used.`,
    problems: {
      tooLarge: (): string => 'It is over 100 kB.',
      notJson: (): string => 'It is not valid JSON in UTF-8. Look for a missing or extra comma or quotation mark.',
      badValue: (place: string): string => `The value at ${place} is missing, empty or of the wrong type.`,
      unknownKey: (place: string): string => `${place} is not a known key.`,
      unknownRank: (rank: string): string => `"${rank}" is not a known rank. Correct it, or add it to otherRanks.`,
      unknownShipType: (type: string): string =>
        `"${type}" is not a ship type. Use Cargo ship, Tanker, Gas carrier or Passenger ship.`,
    },
  },
  renewalWindow: 'Renewal window',
  renewalWindowHint:
    'How long before expiry Renew is offered. Widen it only if the server accepts renewals that early.',
  window: (days: number): string => (days === 14 ? 'The last two weeks (default)' : plural(days, 'day')),
};
