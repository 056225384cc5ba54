import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { LanguageSelect } from '@/components/settings/language-select';
import { useIsLocked } from '@/components/settings/use-is-locked';
import { Notice } from '@/components/ui/notice';
import { policyItem } from '@/lib/settings/policy-item';
import { RENEWAL_WINDOWS } from '@/lib/settings/renewal-window';
import { renewalWindowItem } from '@/lib/settings/stored';
import { Section } from './section';

export function DeviceSettings(): ReactNode {
  const t = useTexts();
  const words = t.settings;
  const policy = useStored(policyItem);
  const windowLocked = useIsLocked('renewalWindowDays');
  const { sharedComputer: shared, idleMinutes, remindersByDefault: reminders } = policy?.settings ?? {};
  const run = useCommand();
  return (
    <Section title={words.thisComputer}>
      {policy && policy.invalidKeys.length > 0 && (
        <Notice kind="warning">{words.invalidPolicy(policy.invalidKeys)}</Notice>
      )}
      <NativeSelect
        label={words.renewalWindow}
        description={windowLocked ? words.locked : words.renewalWindowHint}
        disabled={windowLocked}
        data={RENEWAL_WINDOWS.map((days) => ({ value: String(days), label: words.window(days) }))}
        value={useStored(renewalWindowItem) ?? RENEWAL_WINDOWS[0]}
        onChange={({ currentTarget: { selectedIndex } }) =>
          run(() => renewalWindowItem.write(RENEWAL_WINDOWS[selectedIndex] ?? RENEWAL_WINDOWS[0]))
        }
      />
      <LanguageSelect label={words.language} />
      {idleMinutes !== undefined && (
        <TextInput label={words.idleMinutes} description={words.locked} value={idleMinutes} disabled readOnly />
      )}
      {shared !== undefined && (
        <Checkbox label={t.signIn.sharedComputer} description={words.locked} checked={shared} disabled readOnly />
      )}
      {reminders !== undefined && (
        <Checkbox label={words.remindersByDefault} description={words.locked} checked={reminders} disabled readOnly />
      )}
    </Section>
  );
}
