import type { ReactNode } from 'react';
import type { CountsInWords } from '@/lib/documents/describe-counts';
import type { Card } from '@/lib/documents/document';
import type { StatusFilter } from '@/lib/todo/filter';
import type { Tone } from '../../theme/theme';
import classes from './summary-cards.module.css';

const TONES: Record<Card, Tone> = { active: 'green', oneMonth: 'yellow', twoWeeks: 'orange', expired: 'red' };

export interface CardChoice {
  /** The filter that is on, which need not be a card. Left out where the cards are not a filter that stays on. */
  selected?: StatusFilter | null;
  onSelect?(card: Card): void;
}

export function CountCards({ counts, selected, onSelect }: CardChoice & { counts: CountsInWords }): ReactNode {
  return (
    <section className={classes.cards} aria-label={counts.label}>
      {counts.cards.map(({ card, label, count, hint }) => (
        <button
          key={card}
          id={`card-${card}`}
          type="button"
          className={classes.card}
          data-tone={count > 0 ? TONES[card] : 'grey'}
          aria-pressed={selected === undefined ? undefined : selected === card}
          title={hint}
          onClick={() => onSelect?.(card)}
        >
          <span>{label}</span> <span className={classes.count}>{count}</span>
        </button>
      ))}
    </section>
  );
}
