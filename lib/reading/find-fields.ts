import type { Choice } from '../pick-lists/pick-list';
import { fold } from '../typing/search';
import type { Findings, Proposal } from './findings';
import type { Known } from './known';
import type { ReadPage } from './lines';

/** The values that a scan's pages give for the form's fields. */
export function findFields(pages: ReadPage[], known: Known): Findings {
  const named = (choices: Choice[]): Proposal => ({
    sure: null,
    candidates: choices.flatMap(({ id, name }) =>
      pages
        .flatMap(({ pageId, lines }) =>
          lines.filter(({ text }) => fold(text).includes(fold(name))).map(({ box }) => ({ pageId, box })),
        )
        .slice(0, 1)
        .map((where) => ({ value: id, where })),
    ),
  });
  return {
    fields: {
      documentTypeId: named(known.documentTypes),
      number: named([]),
      issuedDate: named([]),
      expiryDate: named([]),
      issuerId: named(known.issuers),
      placeId: named(known.places),
    },
    isAnotherPersons: false,
  };
}
