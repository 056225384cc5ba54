import { plural } from './plural';

export const settings = {
  language: 'Language',
  followBrowser: 'Same as the browser',
  locked: 'Set by your administrator.',
  invalidPolicy: (keys: string[]): string =>
    `These settings in the browser policy are invalid, and are ignored: ${keys.join(', ')}`,
  diagnostics: {
    copy: 'Copy diagnostics',
    hint: 'For support: version, endpoint, last sync and recent failure kinds. No personal data.',
    copied: 'Diagnostics copied.',
    failed: 'The browser did not allow copying.',
  },
  renewalWindow: 'Renewal window',
  renewalWindowHint:
    'How long before expiry Renew is offered. Widen it only if the server accepts renewals that early.',
  window: (days: number): string => (days === 14 ? 'The last two weeks (default)' : plural(days, 'day')),
};
