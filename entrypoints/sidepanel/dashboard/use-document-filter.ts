import { useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { CARDS, type Card } from '@/lib/documents/document';
import { cardOf, type Standing } from '@/lib/documents/standing';
import { fold, matcherFor } from '@/lib/typing/search';

export interface DocumentFilter {
  card: Card | null;
  /** By a card, or to the one document that a reminder was about. */
  narrowed: boolean;
  setCard(card: Card | null): void;
  search: string;
  setSearch(search: string): void;
  filter: { key: string; test(document: Standing): boolean };
}

function searchableText({ name, category, latest, inForce }: Standing): string {
  return fold([name, category, latest?.number, inForce?.number, latest?.issuer, latest?.place].join('\n'));
}

/** The status lives in the URL. Search text does not, because the browser's history would keep it. */
export function useDocumentFilter(): DocumentFilter {
  const [params, setParams] = useSearchParams();
  const [search, setSearch] = useState('');
  const card = CARDS.find((known) => known === params.get('status')) ?? null;
  const only = params.get('document');
  const filter = useMemo(() => {
    const matches = matcherFor(search);
    return {
      key: `${card}:${only}:${search}`,
      test: (document: Standing) =>
        (!only || document.id === only) &&
        (!card || cardOf(document.validity) === card) &&
        (search === '' || matches(searchableText(document))),
    };
  }, [card, only, search]);
  return {
    card,
    narrowed: Boolean(card ?? only),
    setCard: (status) => setParams(status ? { status } : {}, { preventScrollReset: true }),
    search,
    setSearch,
    filter,
  };
}
