import type { Texts } from '../texts/catalogue';
import type { Counts } from './document';

export interface Badge {
  text: string;
  color: string;
  textColor: string;
  title: string;
}

const RED = { color: '#c92a2a', textColor: '#ffffff' };
const ORANGE = { color: '#fd7e14', textColor: '#000000' };
const YELLOW = { color: '#ffd43b', textColor: '#000000' };
const BLUE = { color: '#175b96', textColor: '#ffffff' };
const GREY = { color: '#6b7280', textColor: '#ffffff' };

export type BadgeState =
  | 'signed-out'
  | 'session-expired'
  /** `counts` is null until there is a list. `toDo` is how many rows that group has. */
  | { counts: Counts | null; toDo: number };

export function badgeFor(state: BadgeState, t: Texts): Badge {
  const titled = (...lines: (string | null)[]): string => [t.app.name, ...lines].filter(Boolean).join('\n');
  if (state === 'signed-out') return { ...GREY, text: '', title: titled() };
  // An empty badge would read as "all is well".
  if (state === 'session-expired') return { ...GREY, text: '!', title: titled(t.failures.ended.expired) };

  const { counts } = state;
  const toDo = state.toDo > 0 ? `${t.todo.groups.toDo}: ${state.toDo}` : null;
  const due = (['expired', 'twoWeeks', 'oneMonth'] as const).filter((card) => counts && counts[card] > 0);
  if (!counts || due.length === 0) {
    const title = titled(counts && t.documents.nothingDue, toDo);
    return toDo ? { ...BLUE, text: '•', title } : { ...GREY, text: '', title };
  }
  return {
    ...(counts.expired > 0 ? RED : counts.twoWeeks > 0 ? ORANGE : YELLOW),
    text: String(counts.expired + counts.twoWeeks + counts.oneMonth),
    title: titled(...due.map((card) => `${t.documents.status[card]}: ${counts[card]}`), toDo),
  };
}
