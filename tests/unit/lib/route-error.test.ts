import { expect, test } from 'vitest';
import { describeRouteError } from '@/lib/failure/describe-route-error';
import { en } from '@/lib/texts/catalogue';

test.each([
  [{ kind: 'unreachable' }, 'No Connection'],
  [{ kind: 'timeout' }, 'No Connection'],
  [{ kind: 'captive-portal' }, 'No Connection'],
  [{ kind: 'no-access', origin: 'https://crew.example' }, 'Access Needed'],
  [{ kind: 'server', status: 503, retryAt: 1 }, 'Server Error'],
  [{ kind: 'bad-answer' }, 'An unexpected error occurred'],
])('a screen that fails with %j is headed "%s"', (failure, title) => {
  expect(describeRouteError(failure, en).title).toBe(title);
});
