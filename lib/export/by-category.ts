import type { Standing } from '../documents/standing';
import type { Texts } from '../texts/catalogue';

export function byCategory<Document extends Standing>(documents: Document[], t: Texts): Document[] {
  const { compare } = new Intl.Collator(t.language, { numeric: true });
  return documents.toSorted(
    (a, b) => compare(a.category ?? '', b.category ?? '') || compare(a.name ?? '', b.name ?? '') || compare(a.id, b.id),
  );
}
