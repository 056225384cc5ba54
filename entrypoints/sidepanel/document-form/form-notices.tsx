import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommand } from '@/components/data/use-command';
import { Notice } from '@/components/notice';
import { DiscardButton } from '@/components/outbox/discard-button';
import { useTexts } from '@/components/use-texts';
import { failureOf } from '@/lib/failure';
import { describeFailure } from '@/lib/texts/describe-failure';
import { SaveFailure } from './save-failure';
import type { FormLife } from './use-form-life';

/** Whatever stands between the form and the server. */
export function FormNotices({
  life: { autosave, save, refusal, twin, keepSeparately },
}: {
  life: FormLife;
}): ReactNode {
  const t = useTexts();
  const words = t.outbox;
  const failure = save.error ? failureOf(save.error) : refusal?.failure;
  const keep = twin === 'same-form' && (
    <Button variant="default" size="xs" onClick={keepSeparately}>
      {words.keepSeparately}
    </Button>
  );
  return (
    <>
      {autosave.failure && (
        <Notice kind="warning" title={words.notSaving}>
          {describeFailure(autosave.failure, t)}
        </Notice>
      )}
      {twin && (
        <Notice kind="warning" actions={keep}>
          {twin === 'same-form' ? words.sameForm : words.sameDocument}
        </Notice>
      )}
      {failure && <SaveFailure failure={failure} />}
    </>
  );
}

export function SavedNote({ life: { autosave, save, discard } }: { life: FormLife }): ReactNode {
  const words = useTexts().outbox;
  const run = useCommand();
  if (!autosave.isSaved || autosave.failure || save.running) return null;
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <Text size="xs" c="dimmed" flex={1}>
        {words.savedAsYouType}
      </Text>
      <DiscardButton label={words.discardForm} onDiscard={() => run(discard)} />
    </Group>
  );
}
