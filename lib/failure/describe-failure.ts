import { SECOND } from '../dates/durations';
import type { Texts } from '../texts/catalogue';
import type { Failure } from './failure';

/** The one place where a failure becomes words. `fallback` stands in when the server gave none. */
export function describeFailure(failure: Failure, t: Texts, fallback?: string): string {
  const words = t.failures;
  const serverWordsOr = (own: string): string => failure.message ?? fallback ?? own;
  switch (failure.kind) {
    case 'unreachable':
      return words.network;
    case 'captive-portal':
      return `${words.network} ${words.captivePortal}`;
    case 'timeout':
      return words.timeout;
    case 'no-access':
      return words.noAccess(failure.origin ?? '');
    case 'unauthorized':
      return serverWordsOr(words.ended.expired);
    case 'forbidden':
      return serverWordsOr(words.forbidden);
    case 'not-found':
      // Laravel's own 404 names a model class, which means nothing to crew.
      return failure.message?.startsWith('No query results') ? words.notFound : serverWordsOr(words.notFound);
    case 'too-large':
      return words.tooLarge;
    case 'invalid':
    case 'refused':
      return serverWordsOr(words.refused);
    case 'rate-limited': {
      const seconds = Math.max(1, Math.ceil(((failure.retryAt ?? 0) - Date.now()) / SECOND));
      return `${failure.message ?? words.tooManyAttempts} ${words.retryIn(seconds)}`;
    }
    case 'server':
      return failure.message ? `${failure.message.replace(/\.$/, '')}. ${words.server}` : (fallback ?? words.server);
    case 'bad-answer':
      return fallback ?? words.badAnswer;
    case 'unsafe-link':
      return words.unsafeLink;
    case 'not-a-document':
      return words.notADocument;
    case 'signed-out':
      return words.signedOut;
    case 'storage':
      return words.storage;
    case 'newer-version':
      return words.newerVersion;
    case 'unexpected':
      return fallback ?? words.later;
  }
}
