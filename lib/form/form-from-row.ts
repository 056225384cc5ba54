import type { ListedDocument } from '../documents/document';
import type { DocumentType, Option, OptionListName } from '../options';
import type { ServerForm } from './submission';

interface Lists {
  categories: Option[];
  documentTypes: DocumentType[];
  issuers: Option[];
  places: Option[];
  partial: OptionListName[];
}

function onlyOneNamed<T extends Option>(options: T[] | undefined, name: string | null): T | undefined {
  const named = options?.filter((option) => option.name === name) ?? [];
  return named.length === 1 ? named[0] : undefined;
}

/** Stands in for the form data when there is no link. A row has names only, so a name that is not unique is left to the user. */
export function formFromRow({ name, category, latest }: ListedDocument, lists: Lists): ServerForm | undefined {
  if (!latest) return undefined;
  // A list that has not fully arrived cannot show that a name is unique.
  const whole = <Name extends OptionListName>(list: Name): Lists[Name] | undefined =>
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
