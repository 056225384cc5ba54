import { Checkbox, Input, Stack } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { usePreference } from '@/components/data/use-preference';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useDocuments } from '@/components/documents/use-documents';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { withoutReplaced } from '@/lib/documents/standing';
import { STAGES, wantsReminders } from '@/lib/reminders/due-reminders';
import { reminderChoicesItem } from '@/lib/reminders/stored';
import { policyItem } from '@/lib/settings/policy-item';
import { PreferenceSection } from './section';

function toggled<T>(list: T[], value: T): T[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}

export function ReminderSettings(): ReactNode {
  const t = useTexts();
  const words = t.reminders;
  const documents = withoutReplaced(useDocuments() ?? []);
  const [choices, change] = usePreference(reminderChoicesItem(useOwner()));
  const policy = useStored(policyItem);
  // The permission can be taken away in the browser's own settings, and a backup does not bring it along.
  const permission = useQuery({
    queryKey: ['notifications-allowed'],
    queryFn: () => browser.permissions.contains({ permissions: ['notifications'] }),
    refetchOnWindowFocus: true,
  });
  const ask = useMutation({
    mutationFn: (request: Promise<boolean>) => request,
    onSuccess: (enabled) => {
      change({ enabled });
      return permission.refetch();
    },
  });
  if (!choices || !policy || permission.data === undefined) return null;

  const wanted = wantsReminders(choices, policy);
  const on = wanted && permission.data;
  return (
    <PreferenceSection title={words.title}>
      {wanted && !on && !ask.isPending && (
        <Notice kind="info">{choices.enabled ? words.lacksPermission : words.needsPermission}</Notice>
      )}
      <Checkbox
        label={words.enable}
        description={words.enableHint}
        error={ask.data === false && words.notAllowed}
        checked={on || ask.isPending}
        // Asked for in the click itself, or the browser would not show its prompt.
        onChange={() =>
          on ? change({ enabled: false }) : ask.mutate(browser.permissions.request({ permissions: ['notifications'] }))
        }
      />
      {on && (
        <>
          <Choices label={words.when}>
            {STAGES.map((stage) => (
              <Checkbox
                key={stage}
                label={words.stage(stage)}
                checked={!choices.stagesOff.includes(stage)}
                onChange={() => change({ stagesOff: toggled(choices.stagesOff, stage) })}
              />
            ))}
            {(['reviews', 'unsentWork'] as const).map((kind) => (
              <Checkbox
                key={kind}
                label={words[kind]}
                checked={choices[kind]}
                onChange={() => change({ [kind]: !choices[kind] })}
              />
            ))}
          </Choices>
          {documents.length > 0 && (
            <Choices label={words.muted} hint={words.mutedHint}>
              {documents
                .toSorted((a, b) => (a.name ?? '').localeCompare(b.name ?? ''))
                .map(({ id, name }) => (
                  <Checkbox
                    key={id}
                    label={name ?? t.documents.missing.name}
                    checked={choices.muted.includes(id)}
                    onChange={() => change({ muted: toggled(choices.muted, id) })}
                  />
                ))}
            </Choices>
          )}
        </>
      )}
    </PreferenceSection>
  );
}

function Choices({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <Input.Wrapper role="group" aria-label={label} label={label} labelElement="div" description={hint}>
      <Stack gap={8} mt={6}>
        {children}
      </Stack>
    </Input.Wrapper>
  );
}
