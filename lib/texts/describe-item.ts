import { SECOND } from '../dates/durations';
import { formatSize } from '../files/format-size';
import { fileOf, type OutboxItem } from '../outbox/item';
import type { Texts } from './catalogue';
import { describeFailure } from './describe-failure';

function formatElapsed(duration: number): string {
  const seconds = Math.max(0, Math.floor(duration / SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What is happening to an outbox item, and why. */
export function describeItem({ state, work }: OutboxItem, now: number, t: Texts): string {
  const words = t.outbox;
  if (state.step === 'sending') {
    const file = fileOf(work);
    return words.progress(file && formatSize(file.size), formatElapsed(now - state.startedAt));
  }
  if (state.step === 'sent') return words.sent;
  const cause = state.failure && describeFailure(state.failure, t);
  const sentences = state.step === 'attention' ? [words.reasons[state.reason], cause] : [cause, words[state.step]];
  return sentences.filter(Boolean).join(' ');
}
