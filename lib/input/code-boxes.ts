// Typing a one-time code, a digit to a box. A digit never moves.
import { CODE_LENGTH } from './one-time-code';

export interface CodeEdit {
  /** One for each box, which is '' while the box is empty. */
  digits: string[];
  /** The box that has the focus. */
  box: number;
}

export const NO_DIGITS: string[] = Array(CODE_LENGTH).fill('');

export function isWholeCode(digits: string[]): boolean {
  return !digits.includes('');
}

/** Tries are few. Whoever types over a whole code may have more to correct, so only filling the last gap sends it. */
export function completesCode(before: string[], after: string[]): boolean {
  return !isWholeCode(before) && isWholeCode(after);
}

/** Null for a key that neither moves nor deletes. */
export function afterKey({ digits, box }: CodeEdit, key: string): CodeEdit | null {
  if (key === 'ArrowRight') return { digits, box: Math.min(box + 1, CODE_LENGTH - 1) };
  const before = Math.max(box - 1, 0);
  if (key === 'ArrowLeft') return { digits, box: before };
  if (key === 'Backspace' && !digits[box]) return { digits: digits.with(before, ''), box: before };
  return key === 'Backspace' || key === 'Delete' ? { digits: digits.with(box, ''), box } : null;
}

/** A phone's keyboard may insert several digits at once, and cutting inserts nothing. */
export function afterText({ digits, box }: CodeEdit, text: string): CodeEdit {
  if (text === '') return { digits: digits.with(box, ''), box };
  const typed = text.normalize('NFKC').replace(/\D/g, '');
  if (typed === '') return { digits, box };
  // Typing over a whole code from its start is a new code, which its last digit completes.
  const kept = box === 0 && isWholeCode(digits) ? NO_DIGITS : digits;
  return {
    digits: kept.map((digit, place) => typed[place - box] ?? digit),
    box: Math.min(box + typed.length, CODE_LENGTH - 1),
  };
}
