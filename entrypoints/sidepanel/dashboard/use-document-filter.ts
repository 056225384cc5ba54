import { useEffect, useMemo, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import * as z from 'zod/mini';
import { CARDS, type Card } from '@/lib/documents/document';
import { cardOf, type Standing } from '@/lib/documents/standing';
import { crewMatcherFor } from '@/lib/pick-lists/crew-search';
import { type OtherNames, otherDocumentNames, otherIssuerNames } from '@/lib/pick-lists/kinds';
import { fold } from '@/lib/typing/search';
import { useDashboardMemory } from './dashboard-memory';

export interface DocumentFilter {
  /** A search lasts for one visit. Back and the cards carry a visit on, and any other way here begins a new one. */
  visit: string;
  card: Card | null;
  /** By a card, or to the one document that a reminder was about. */
  narrowed: boolean;
  setCard(card: Card | null): void;
  search: string;
  setSearch(search: string): void;
  filter: { key: string; test(document: Standing): boolean };
}

const stateSchema = z.object({ visit: z.string() });

function searchableText({ name, category, latest, inForce }: Standing): string {
  return fold([name, category, latest?.number, inForce?.number, latest?.issuer, latest?.place].join('\n'));
}

function otherNames({ name, latest }: Standing): OtherNames {
  const { phrases, grade } = otherDocumentNames(name ?? '');
  return { phrases: [...phrases, ...otherIssuerNames(latest?.issuer ?? '').phrases], grade };
}

/** The status lives in the URL. Search text does not, because the browser's history would keep it. */
export function useDocumentFilter(): DocumentFilter {
  const [params, setParams] = useSearchParams();
  const { key, state, search: query } = useLocation();
  const visit = stateSchema.safeParse(state).data?.visit ?? key;
  const memory = useDashboardMemory().filter;
  const [typed, setTyped] = useState<{ visit: string; search: string }>(memory.current);
  const search = typed.visit === visit ? typed.search : '';
  useEffect(() => {
    memory.current = { visit, query, search };
  }, [memory, visit, query, search]);

  const card = CARDS.find((known) => known === params.get('status')) ?? null;
  const only = params.get('document');
  const filter = useMemo(() => {
    const matches = crewMatcherFor(search);
    return {
      key: `${visit}:${card}:${only}:${search}`,
      test: (document: Standing) =>
        (!only || document.id === only) &&
        (!card || cardOf(document.validity) === card) &&
        (search === '' || matches(searchableText(document), otherNames(document))),
    };
  }, [visit, card, only, search]);
  return {
    visit,
    card,
    narrowed: Boolean(card ?? only),
    setCard: (status) => setParams(status ? { status } : {}, { preventScrollReset: true, state: { visit } }),
    search,
    setSearch: (text) => setTyped({ visit, search: text }),
    filter,
  };
}
