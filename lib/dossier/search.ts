import { fold } from '../input/search';
import { crewMatcherFor } from '../pick-lists/crew-search';
import { otherDocumentNames, otherIssuerNames, plainWords } from '../pick-lists/kinds';
import { type CoreTexts, coreEnglish } from '../texts/core';
import { statusesOf } from './describe-status';
import type { Dossier } from './dossier';
import { wordsLike } from './search-words';

/** Anything shorter is likelier an abbreviation: "ACT" is a tanker course, and also how "Active" begins. */
const MAY_BE_A_WORD = /\p{L}{4}/u;

/** Statuses are found in the language shown and in English, which the office and the server speak. */
function wordsFor(document: Dossier, t: CoreTexts): string[] {
  const inEnglish = statusesOf(document, coreEnglish);
  const statuses = [...statusesOf(document, t), ...inEnglish].map(plainWords);
  return [...statuses, ...wordsLike([document.name, document.category, ...inEnglish].join(' '))];
}

export function searchFor(query: string, t: CoreTexts): (document: Dossier) => boolean {
  if (query === '') return () => true;
  const matches = crewMatcherFor(query);
  const hasWord = MAY_BE_A_WORD.test(query);
  return (document) => {
    const { name, category, latest, inForce } = document;
    const text = fold([name, category, latest?.number, inForce?.number, latest?.issuer, latest?.place].join('\n'));
    const { phrases, grade } = otherDocumentNames(name ?? '');
    const words = hasWord ? wordsFor(document, t) : [];
    return matches(text, {
      phrases: [...phrases, ...otherIssuerNames(latest?.issuer ?? '').phrases, ...words],
      grade,
    });
  };
}
