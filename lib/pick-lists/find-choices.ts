import { fold, matcherFor } from '../typing/search';
import type { Choice } from './pick-list';

/** Drawing thousands of cities at once would make typing lag. */
const MOST_SHOWN = 60;

export interface FoundChoices {
  shown: Choice[];
  /** How many more match. */
  hidden: number;
  /** The choice whose whole name was typed, or else the only one that matches. */
  meant: Choice | undefined;
}

const comparable = (text: string): string => fold(text).replace(/\s+/g, ' ').trim();

/** Enter takes the first, so the whole name comes before its beginning, and that before a match anywhere else. */
export function choiceFinder(choices: Choice[]): (search: string) => FoundChoices {
  const index = choices.map((choice) => ({ choice, folded: comparable(choice.name) }));
  return (search) => {
    const matches = matcherFor(search);
    const typed = comparable(search);
    const closeness = (folded: string): number => Number(folded === typed) + Number(folded.startsWith(typed));
    const found = index.filter(({ folded }) => matches(folded));
    found.sort((a, b) => closeness(b.folded) - closeness(a.folded));
    const shown = found.slice(0, MOST_SHOWN).map(({ choice }) => choice);
    const isClear = typed !== '' && (found.length === 1 || found[0]?.folded === typed);
    return { shown, hidden: found.length - shown.length, meant: isClear ? shown[0] : undefined };
  };
}
