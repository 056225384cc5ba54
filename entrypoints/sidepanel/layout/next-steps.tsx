import { Button, CloseButton, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { browser } from 'wxt/browser';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { stepsAfterImport } from '@/lib/import/next-steps';
import { importedFilesItem } from '@/lib/import/stored';
import { isDashboardPath, ROUTES } from '@/lib/navigation/routes';
import { planItem } from '@/lib/readiness/stored';
import { wantsReminders } from '@/lib/reminders/due-reminders';
import { reminderChoicesItem } from '@/lib/reminders/stored';
import { policyItem } from '@/lib/settings/policy-item';
import classes from './next-steps.module.css';

const ROUTE_OF = { rank: ROUTES.readiness, reminders: ROUTES.preferences };

/** Follows a first import that is sent while this page is open, and is gone with the page. */
export function NextSteps(): ReactNode {
  const imported = useStored(importedFilesItem(useOwner()))?.length;
  const [isWanted, setIsWanted] = useState<boolean>();
  if (isWanted === undefined && imported !== undefined) setIsWanted(imported === 0);
  const isOnDashboard = isDashboardPath(useLocation().pathname);
  return isWanted && Boolean(imported) && isOnDashboard && <Steps onClose={() => setIsWanted(false)} />;
}

function Steps({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts();
  const words = t.importing.nextSteps;
  const owner = useOwner();
  const plan = useStored(planItem(owner));
  const choices = useStored(reminderChoicesItem(owner));
  const policy = useStored(policyItem);
  const { data: mayNotify } = useQuery({
    queryKey: ['may-notify'],
    queryFn: () => browser.permissions.contains({ permissions: ['notifications'] }),
  });
  if (!plan || !choices || !policy || mayNotify === undefined) return null;
  const reminders = { isChosen: choices.enabled !== null, areOn: mayNotify && wantsReminders(choices, policy) };
  const steps = stepsAfterImport({ rank: plan.rank, reminders, shared: owner.shared });
  if (steps.length === 0) return null;
  return (
    <section className={classes.steps} aria-label={words.title}>
      <div>
        <Text size="sm">{steps.map((step) => words[step].reason).join(' ')}</Text>
        <Group gap={6} mt={6}>
          {steps.map((step) => (
            <Button key={step} component={Link} to={ROUTE_OF[step]} variant="light" size="xs" px="xs">
              {words[step].action}
            </Button>
          ))}
        </Group>
      </div>
      <CloseButton aria-label={t.app.close} onClick={onClose} />
    </section>
  );
}
