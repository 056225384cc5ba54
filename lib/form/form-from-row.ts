import type { ListedDocument } from '../documents/document';
import type { Choice, DocumentType, PickListName } from '../pick-lists/pick-list';
import type { ServerForm } from './submission';

export interface Lists {
  categories: Choice[];
  documentTypes: DocumentType[];
  issuers: Choice[];
  places: Choice[];
  partial: PickListName[];
}

function onlyOneNamed<T extends Choice>(choices: T[] | undefined, name: string | null): T | undefined {
  const named = choices?.filter((choice) => choice.name === name) ?? [];
  return named.length === 1 ? named[0] : undefined;
}

/** Stands in for the form data when there is no link. A row has names only, so a name that is not unique is left to the user. */
export function formFromRow({ name, category, latest }: ListedDocument, lists: Lists): ServerForm | undefined {
  if (!latest) return undefined;
  // A list that has not fully arrived cannot show that a name is unique.
  const whole = <Name extends PickListName>(list: Name): Lists[Name] | undefined =>
    lists.partial.includes(list) ? undefined : lists[list];
  const categoryId = onlyOneNamed(whole('categories'), category)?.id;
  const candidates = whole('documentTypes')?.filter((type) => !categoryId || type.categoryId === categoryId);
  const type = onlyOneNamed(candidates, name);
  return {
    versionId: latest.id,
    crewId: null,
    values: {
      categoryId: categoryId ?? type?.categoryId ?? null,
      documentTypeId: type?.id ?? null,
      number: latest.number,
      issuedDate: latest.issuedDate,
      expiryDate: latest.expiryDate,
      issuerId: onlyOneNamed(whole('issuers'), latest.issuer)?.id ?? null,
      placeId: onlyOneNamed(whole('places'), latest.place)?.id ?? null,
    },
    confirmed: false,
    isVoid: false,
    names: { category, documentType: name, issuer: latest.issuer, place: latest.place },
    status: latest.expiryStatus,
    verification: latest.verification,
  };
}
