import { useEffect, useRef } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { toastArrival } from '@/components/outbox/hand-over';
import { useOwner } from '@/components/session/use-owner';
import { deliveredItem } from '@/lib/outbox/stored';

/** Announces each document that arrives while this page is open, however long ago it was handed over. */
export function useArrivalToasts(): void {
  const t = useTexts();
  const delivered = useStored(deliveredItem(useOwner()));
  const announced = useRef<Set<string>>(null);
  useEffect(() => {
    if (!delivered) return;
    for (const arrival of delivered) if (announced.current?.has(arrival.id) === false) toastArrival(arrival, t);
    announced.current = new Set(delivered.map(({ id }) => id));
  }, [delivered, t]);
}
