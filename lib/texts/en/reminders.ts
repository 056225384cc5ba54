import { plural } from './plural';

export const reminders = {
  title: 'Reminders',
  enable: 'Show system notifications',
  enableHint: 'They never show a document number, and on a shared computer no document name.',
  lacksPermission: 'You turned reminders on, but this browser needs your permission. Tick the box to give it.',
  needsPermission:
    'Your administrator has turned reminders on, but the browser needs your permission. Tick the box to give it.',
  notAllowed: 'The browser did not allow notifications, so they stay off.',
  when: 'Remind me',
  stage: (days: number): string => (days === 0 ? 'On expiry' : `${plural(days, 'day')} before expiry`),
  reviews: 'When a document is verified or rejected',
  unsentWork: 'When unsent work needs attention',
  muted: 'Muted documents',
  mutedHint: 'A muted document sends no notifications. The cards and the badge still count it.',
  notification: {
    unnamed: 'A document',
    expiry: (name: string, daysLeft: number): string => {
      if (daysLeft < 0) return `${name} has expired`;
      return daysLeft === 0 ? `${name} expires today` : `${name} expires in ${plural(daysLeft, 'day')}`;
    },
    verified: (name: string): string => `${name} has been verified`,
    rejected: (name: string): string => `${name} has been rejected`,
    attention: 'Unsent work needs your attention',
    summary: (count: number): string => `${plural(count, 'update')} on your documents`,
    more: (count: number): string => `and ${count} more`,
  },
};
