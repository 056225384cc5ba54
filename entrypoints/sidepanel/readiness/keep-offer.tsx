import { Button } from '@mantine/core';
import { IconCloudDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useKeepCommands } from '@/components/offline/use-keep-commands';
import { useOwner } from '@/components/session/use-owner';
import { keepingItem, keepsFilesItem } from '@/lib/offline/stored';
import { type Check, requiredDocuments } from '@/lib/readiness/check';
import { filesToKeep } from '@/lib/readiness/next-step';
import { useFindings } from './findings-context';

export function KeepOffer({ check }: { check: Check }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const today = useToday();
  const { contract } = useFindings();
  const { keep } = useKeepCommands();
  const keeping = useStored(keepingItem(owner));
  const keepsFiles = useStored(keepsFilesItem(owner));
  // A shared computer forgets them when the browser closes.
  const ids = check.job && !owner.shared ? filesToKeep(requiredDocuments(check), contract.signOn, today) : [];
  if (keeping !== null || !keepsFiles || ids.length === 0) return null;
  return (
    <Button variant="default" size="xs" leftSection={<IconCloudDown size={15} aria-hidden />} onClick={() => keep(ids)}>
      {t.readiness.keepForVoyage(ids.length)}
    </Button>
  );
}
