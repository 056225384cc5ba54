import type { ReactNode } from 'react';
import { useCoreTexts } from '@/components/data/use-core-texts';
import { useUnsentWork } from '@/components/outbox/use-unsent-work';
import { FormCard, ImportCard, ItemCard, WorkCard, WorkList } from '@/components/outbox/work-card';
import type { OutboxItem } from '@/lib/outbox/item';

/** A popup is at most 600 px tall, and its button has to stay in sight. */
const MOST_SHOWN = 2;

export function UnsentSummary(): ReactNode {
  const t = useCoreTexts();
  const { items, forms, importing, damaged } = useUnsentWork();
  const needsAttention = ({ state }: OutboxItem): boolean => state.step === 'attention';
  const cardOf = (item: OutboxItem): ReactNode => <ItemCard key={item.id} item={item} brief />;
  const cards = [
    ...items.filter(needsAttention).map(cardOf),
    ...damaged.map((id) => <WorkCard key={id} step="attention" name={t.outbox.damagedName} detail={false} />),
    ...items.filter((item) => !needsAttention(item)).map(cardOf),
    ...forms.map((form) => <FormCard key={form.id} form={form} brief />),
    ...(importing > 0 ? [<ImportCard key="import" count={importing} brief />] : []),
  ];
  if (cards.length === 0) return null;
  return (
    <>
      <WorkList>{cards.slice(0, MOST_SHOWN)}</WorkList>
      {cards.length > MOST_SHOWN && <p>{t.outbox.more(cards.length - MOST_SHOWN)}</p>}
    </>
  );
}
