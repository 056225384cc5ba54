import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { CARDS, type Card } from '@/lib/documents/document';
import { countsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import type { StatusFilter } from '@/lib/dossier/filter';
import { useToday } from '../data/use-clock';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { STATUS_LOOK } from './status-look';
import classes from './summary-cards.module.css';

interface SummaryCardsProps {
  /** The filter that is on, which need not be a card. Left out where the cards are not a filter that stays on. */
  selected?: StatusFilter | null;
  onSelect(card: Card): void;
}

export function SummaryCards({ selected, onSelect }: SummaryCardsProps): ReactNode {
  const t = useTexts();
  const snapshot = useStored(snapshotItem(useOwner()));
  const today = useToday();
  const counts = snapshot && countsOf(snapshot, today);
  return (
    <section className={classes.cards} aria-label={t.documents.summary} aria-busy={!counts}>
      {CARDS.map((card) => {
        if (!counts) return <Skeleton key={card} className={classes.placeholder} />;
        const { tone, Icon } = STATUS_LOOK[card];
        return (
          <button
            key={card}
            type="button"
            className={classes.card}
            data-tone={counts[card] > 0 ? tone : 'grey'}
            aria-pressed={selected === undefined ? undefined : selected === card}
            title={card === 'active' ? t.documents.permanentIncluded : undefined}
            onClick={() => onSelect(card)}
          >
            <span className={classes.label}>{t.documents.status[card]}</span>{' '}
            <span className={classes.count}>{counts[card]}</span>
            <Icon className={classes.icon} aria-hidden />
          </button>
        );
      })}
    </section>
  );
}
