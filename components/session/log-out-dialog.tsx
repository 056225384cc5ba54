import { Button, Checkbox, Group, List, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LOG_OUT_TEXTS, type LogOutTexts } from '@/lib/texts/log-out';
import { type AtStake, HOLDINGS, type Holdings, hasAny, RECORDS, WORK } from '@/lib/tidying/at-stake';
import { BackupDialog } from '../backup/backup-dialog';
import { useBackupState } from '../backup/use-backup-state';
import { useTexts } from '../data/use-texts';
import { Dialog } from '../ui/dialog';
import { logOutWithToast } from './log-out';
import { useOwner } from './use-owner';

function namesOf(holdings: Holdings, words: LogOutTexts): string[] {
  return HOLDINGS.flatMap((kind) => (holdings[kind] ? words.holdings[kind](holdings[kind]) : []));
}

function titleOf({ removed, mayStay }: AtStake, { titles }: LogOutTexts): string {
  if (hasAny(removed, WORK)) return titles.work;
  return removed.kept && !hasAny(removed, RECORDS) && !hasAny(mayStay) ? titles.kept : titles.plain;
}

export function LogOutDialog({ atStake, onClose }: { atStake: AtStake; onClose(): void }): ReactNode {
  const t = useTexts();
  const words = LOG_OUT_TEXTS[t.language];
  const { shared } = useOwner();
  const backup = useBackupState();
  const [keeps, setKeeps] = useState(true);
  const [backingUp, setBackingUp] = useState(false);
  if (backingUp) return <BackupDialog onClose={() => setBackingUp(false)} onDone={() => setBackingUp(false)} />;

  const { removed, mayStay } = atStake;
  const loses = hasAny(removed) || !keeps;
  const records = new Intl.ListFormat(t.language === 'en' ? 'en-GB' : t.language).format(namesOf(mayStay, words));
  const isBackedUp = Boolean(backup?.lastAt) && !backup?.hasChanges;
  const logOut = (): void => {
    void logOutWithToast(t, { forget: !keeps });
    onClose();
  };
  return (
    <Dialog opened title={titleOf(atStake, words)} onClose={onClose}>
      <Stack gap="sm">
        {hasAny(removed) && (
          <div>
            <Text size="sm">{hasAny(removed, RECORDS) ? words.removesOnShared : words.removes}</Text>
            <List size="sm" mt={4}>
              {namesOf(removed, words).map((name) => (
                <List.Item key={name}>{name}</List.Item>
              ))}
            </List>
          </div>
        )}
        {hasAny(mayStay) && (
          <Checkbox
            label={shared ? words.keepEarlier(records) : words.keep(records)}
            description={keeps ? words.ifKept : words.ifNotKept}
            checked={keeps}
            onChange={(event) => setKeeps(event.currentTarget.checked)}
          />
        )}
        <Button variant="light" onClick={() => setBackingUp(true)}>
          {words.backUp}
        </Button>
        {isBackedUp && (
          <Text size="xs" c="dimmed" role="status">
            {words.backedUp}
          </Text>
        )}
      </Stack>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" data-autofocus onClick={onClose}>
          {t.app.cancel}
        </Button>
        <Button color={loses ? 'red.9' : undefined} onClick={logOut}>
          {loses ? words.anyway : t.app.logOut}
        </Button>
      </Group>
    </Dialog>
  );
}
