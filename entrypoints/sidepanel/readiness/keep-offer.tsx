import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useKeepCommands } from '@/components/offline/use-keep-commands';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { keepingItem } from '@/lib/offline/stored';
import { type Check, requiredDocuments } from '@/lib/readiness/check';
import { filesToKeep } from '@/lib/readiness/next-step';
import { KeepingStatus } from '../dashboard/offline/keeping-status';
import { useFindings } from './findings-context';

export function KeepOffer({ check }: { check: Check }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const today = useToday();
  const { contract } = useFindings();
  const { keep } = useKeepCommands();
  const keeping = useStored(keepingItem(owner));
  if (keeping) return <KeepingStatus documents={check.findings.flatMap(({ held }) => held?.document ?? [])} />;
  // A shared computer forgets them when the browser closes.
  const ids = check.job && !owner.shared ? filesToKeep(requiredDocuments(check), contract.signOn, today) : [];
  if (ids.length === 0) return null;
  const accept = (
    <Button variant="default" size="xs" onClick={() => keep(ids)}>
      {t.offline.keep}
    </Button>
  );
  return (
    <Notice kind="info" actions={accept}>
      {t.readiness.notKept(ids.length)}
    </Notice>
  );
}
