import { Box, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Standing } from '@/lib/documents/standing';
import { describeFailure } from '@/lib/failure/describe-failure';
import { isLinkDown } from '@/lib/offline/describe-missing-file';
import type { Keeping } from '@/lib/offline/stored';
import { useTexts } from '../data/use-texts';
import { AllowAccess } from '../failure/allow-access';
import { Dialog } from '../ui/dialog';
import { useKeepCommands } from './use-keep-commands';

interface NotFetchedDialogProps {
  keeping: Keeping;
  documents: Standing[];
  onClose(): void;
}

/** Why the fetching stopped, and which files the server would not give. */
export function NotFetchedDialog({ keeping, documents, onClose }: NotFetchedDialogProps): ReactNode {
  const t = useTexts();
  const words = t.offline;
  const { keep, cancel } = useKeepCommands();
  const { failure, skipped } = keeping;
  const byReason = Map.groupBy(skipped, (file) => describeFailure(file.failure, t));

  function retry(): void {
    keep(skipped.map(({ documentId }) => documentId));
    onClose();
  }

  function giveUp(): void {
    cancel();
    onClose();
  }

  return (
    <Dialog opened title={words.notFetchedTitle} onClose={onClose}>
      <Stack gap="xs">
        {failure && <Text size="sm">{isLinkDown(failure) ? words.noLink : describeFailure(failure, t)}</Text>}
        {[...byReason].map(([reason, files]) => (
          <div key={reason}>
            {reason}
            <Box component="ul" fw={600} my={2} ps={18}>
              {files.map(({ documentId }) => (
                <li key={documentId}>
                  {documents.find(({ id }) => id === documentId)?.name ?? t.documents.missing.name}
                </li>
              ))}
            </Box>
          </div>
        ))}
        <Group justify="flex-end" gap="xs">
          {failure && <AllowAccess failure={failure} onAllowed={retry} />}
          <Button variant="default" onClick={giveUp}>
            {words.dismiss}
          </Button>
          <Button data-autofocus onClick={retry}>
            {words.retry}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
