import type { Option } from '../options';
import { fold, matcherFor } from '../typing/search';

/** Drawing thousands of cities at once would make typing lag. */
const MOST_SHOWN = 60;

export interface FoundOptions {
  shown: Option[];
  /** How many more match. */
  hidden: number;
}

/** Enter takes the first, so the whole name comes before its beginning, and that before a match anywhere else. */
export function optionFinder(options: Option[]): (search: string) => FoundOptions {
  const index = options.map((option) => ({ option, folded: fold(option.name) }));
  return (search) => {
    const matches = matcherFor(search);
    const typed = fold(search).trim();
    const closeness = (folded: string): number => Number(folded === typed) + Number(folded.startsWith(typed));
    const found = index.filter(({ folded }) => matches(folded));
    found.sort((a, b) => closeness(b.folded) - closeness(a.folded));
    const shown = found.slice(0, MOST_SHOWN).map(({ option }) => option);
    return { shown, hidden: found.length - shown.length };
  };
}
