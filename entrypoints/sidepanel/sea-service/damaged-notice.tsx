import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useStored } from '@/components/data/use-stored';
import { useSeaServiceTexts } from '@/components/sea-service/use-sea-service-texts';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { voyages } from '@/lib/sea-service/stored';
import { damagedIds } from '@/lib/session/personal-item';

export function DamagedNotice(): ReactNode {
  const words = useSeaServiceTexts();
  const run = useCommand();
  const stored = voyages(useOwner());
  const ids = damagedIds(useStored(stored) ?? {});
  if (ids.length === 0) return null;
  const remove = (): void => run(() => Promise.all(ids.map((id) => stored.entry(id).remove())));
  return (
    <Notice
      kind="warning"
      actions={
        <Button variant="default" size="xs" onClick={remove}>
          {words.removeDamaged}
        </Button>
      }
    >
      {words.damaged(ids.length)}
    </Notice>
  );
}
