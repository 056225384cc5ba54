import { plural } from './plural';

export const settings = {
  language: 'Language',
  followBrowser: 'Same as the browser',
  renewalWindow: 'Renewal window',
  renewalWindowHint:
    'How long before expiry Renew is offered. Widen it only if the server accepts renewals that early.',
  window: (days: number): string => (days === 14 ? 'The last two weeks (default)' : plural(days, 'day')),
};
