import { plural } from './plural';
import { serverCheck } from './server-check';

export const settings = {
  title: 'Settings',
  thisComputer: 'This computer',
  language: 'Language',
  followBrowser: 'Same as the browser',
  locked: 'Set by your administrator.',
  invalidPolicy: (keys: string[]): string =>
    `These settings in the browser policy are invalid, and are ignored: ${keys.join(', ')}`,
  idleMinutes: 'Idle minutes before a shared computer signs out',
  remindersByDefault: 'Reminders start on, once notifications are allowed',
  serverCheck,
  diagnostics: {
    title: 'Support',
    copy: 'Copy diagnostics',
    hint: 'Version, endpoint, last sync, calls that failed and counts of unsent work. No personal data.',
    copied: 'Diagnostics copied.',
    failed: 'The browser did not allow copying.',
  },
  office: {
    title: 'Office contact',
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
  renewalWindow: 'Renewal window',
  renewalWindowHint:
    'How long before expiry Renew is offered. Widen it only if the server accepts renewals that early.',
  window: (days: number): string => (days === 14 ? 'The last two weeks (default)' : plural(days, 'day')),
};
