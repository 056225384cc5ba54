import type { CoreTexts } from '../texts/core';
import { CARDS, type Card, type Counts } from './document';

export interface CountsInWords {
  label: string;
  cards: { card: Card; label: string; count: number; hint?: string }[];
}

export function describeCounts(counts: Counts, t: CoreTexts): CountsInWords {
  const { summary, status, permanentIncluded } = t.documents;
  return {
    label: summary,
    cards: CARDS.map((card) => ({
      card,
      label: status[card],
      count: counts[card],
      hint: card === 'active' ? permanentIncluded : undefined,
    })),
  };
}
