import { fold, matcherFor } from '../typing/search';
import type { Choice } from './pick-list';

/** Drawing thousands of cities at once would make typing lag. */
const MOST_SHOWN = 60;

export interface FoundChoices {
  shown: Choice[];
  /** How many more match. */
  hidden: number;
}

/** Enter takes the first, so the whole name comes before its beginning, and that before a match anywhere else. */
export function choiceFinder(choices: Choice[]): (search: string) => FoundChoices {
  const index = choices.map((choice) => ({ choice, folded: fold(choice.name) }));
  return (search) => {
    const matches = matcherFor(search);
    const typed = fold(search).trim();
    const closeness = (folded: string): number => Number(folded === typed) + Number(folded.startsWith(typed));
    const found = index.filter(({ folded }) => matches(folded));
    found.sort((a, b) => closeness(b.folded) - closeness(a.folded));
    const shown = found.slice(0, MOST_SHOWN).map(({ choice }) => choice);
    return { shown, hidden: found.length - shown.length };
  };
}
