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
const GREY = { color: '#6b7280', textColor: '#ffffff' };

export type BadgeState = Counts | 'signed-out' | 'not-loaded' | 'session-expired';

export function badgeFor(state: BadgeState, t: Texts): Badge {
  const titled = (detail: string): string => `${t.app.name}\n${detail}`;
  if (state === 'signed-out' || state === 'not-loaded') return { ...GREY, text: '', title: t.app.name };
  // An empty badge would read as "all is well".
  if (state === 'session-expired') return { ...GREY, text: '!', title: titled(t.failures.ended.expired) };

  const due = (['expired', 'twoWeeks', 'oneMonth'] as const).filter((card) => state[card] > 0);
  if (due.length === 0) return { ...GREY, text: '', title: titled(t.documents.nothingDue) };
  return {
    ...(state.expired > 0 ? RED : state.twoWeeks > 0 ? ORANGE : YELLOW),
    text: String(state.expired + state.twoWeeks + state.oneMonth),
    title: titled(due.map((card) => `${t.documents.status[card]}: ${state[card]}`).join('\n')),
  };
}
