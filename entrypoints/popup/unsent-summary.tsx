import type { ReactNode } from 'react';
import { useUnsentWork } from '@/components/outbox/use-unsent-work';
import { ItemCard, WorkCard, WorkList } from '@/components/outbox/work-card';
import { useTexts } from '@/components/use-texts';

export function UnsentSummary(): ReactNode {
  const t = useTexts();
  const { items, forms, damaged } = useUnsentWork();
  if (items.length + forms.length + damaged.length === 0) return null;
  return (
    <WorkList>
      {items.map((item) => (
        <ItemCard key={item.id} item={item} brief />
      ))}
      {forms.map(({ id, name }) => (
        <WorkCard key={id} step="form" name={name} detail={false} />
      ))}
      {damaged.map((id) => (
        <WorkCard key={id} step="attention" name={t.outbox.damagedName} detail={false} />
      ))}
    </WorkList>
  );
}
