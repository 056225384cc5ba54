import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { DiscardButton } from '@/components/outbox/discard-button';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { JUST_CARRIED_OVER, replacedInDraft } from '@/lib/form/carry-over';
import type { FormValues } from '@/lib/form/form-values';
import { isSaving } from '@/lib/form/life';
import type { FormRules } from '@/lib/form/rules';
import { ROUTES } from '@/lib/navigation/routes';
import type { LiveForm } from '../use-form-life';
import { SaveFailure } from './save-failure';

/** Says what the form would overwrite. Create Document brings it back, so this is also the way to a blank one. */
export function RestoredNotice({ rules }: { rules: FormRules }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { state } = useLocation();
  const replaced = useWatch({ compute: (values: FormValues) => replacedInDraft(values, rules) });
  if (replaced.length > 0) {
    const { labels, replacesDraft } = t.form;
    return (
      <Notice kind="warning">
        {replacesDraft(replaced.map(({ name, was }) => (was ? `${labels[name]} (${was})` : labels[name])))}
      </Notice>
    );
  }
  // An id that no form has restores nothing.
  const another = rules.mode === 'create' && (
    <Button variant="default" size="xs" onClick={() => navigate(`${ROUTES.create}?form=${crypto.randomUUID()}`)}>
      {t.form.startAnother}
    </Button>
  );
  return (
    <Notice kind="info" actions={another}>
      {state === JUST_CARRIED_OVER ? t.form.carriedOver : t.outbox.restored}
    </Notice>
  );
}

/** Says whether the item is still going to be sent, since that changes with the first key. */
export function FromOutboxNotice({ life: { isQueued, refusal, twin } }: { life: LiveForm }): ReactNode {
  const words = useTexts().outbox;
  if (refusal || twin) return null;
  return <Notice kind="info">{isQueued ? words.staysQueued : words.takenBack}</Notice>;
}

/** Whatever stands between the form and the server. */
export function FormNotices({ life, fromOutbox }: { life: LiveForm; fromOutbox: boolean }): ReactNode {
  const { storeFailure, saveFailure, refusal, twin, fileGone, keepSeparately } = life;
  const t = useTexts();
  const words = t.outbox;
  const run = useCommand();
  const file = useWatch<FormValues, 'file'>({ name: 'file' });
  const failure = saveFailure ?? refusal?.failure;
  const keep = twin === 'same-form' && (
    <Button variant="default" size="xs" onClick={() => run(keepSeparately)}>
      {words.keepSeparately}
    </Button>
  );
  return (
    <>
      {storeFailure && (
        <Notice kind="warning" title={words.notSaving}>
          {describeFailure(storeFailure, t)}
        </Notice>
      )}
      {twin && (
        <Notice kind="warning" actions={keep}>
          {twin === 'same-document' ? words.sameDocument : fromOutbox ? words.sentMeanwhile : words.sameForm}
        </Notice>
      )}
      {fileGone && !file && <Notice kind="warning">{t.form.fileGone}</Notice>}
      {failure && <SaveFailure failure={failure} />}
    </>
  );
}

export function SavedNote({ life }: { life: LiveForm }): ReactNode {
  const words = useTexts().outbox;
  const run = useCommand();
  const { shared } = useOwner();
  if (!life.isStored || life.storeFailure || isSaving(life)) return null;
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <Text size="xs" c="dimmed" flex={1}>
        {shared ? words.savedWhileOpen : words.savedAsYouType}
      </Text>
      <DiscardButton label={words.discardForm} onDiscard={() => run(life.discard)} />
    </Group>
  );
}
