import { Box, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { PackResult } from './use-pack';

interface PackOutcomeProps {
  result: PackResult;
  onRetry(): void;
  onClose(): void;
}

export function PackOutcome({ result: { savedAs, packed, missing }, onRetry, onClose }: PackOutcomeProps): ReactNode {
  const t = useTexts();
  const words = t.exporting.pack;
  const byReason = Map.groupBy(missing, ({ failure }) => describeFailure(failure, t));
  const blocked = missing.find(({ failure }) => failure.origin);
  return (
    <>
      {savedAs ? (
        <Notice kind="success" title={t.exporting.saved(savedAs)}>
          {words.packed(packed)}
        </Notice>
      ) : (
        <Notice kind="error" title={words.notSaved} />
      )}
      {missing.length > 0 && (
        // It can scroll, so the keyboard must be able to reach it.
        <Box tabIndex={0} mih="4rem" style={{ overflowY: 'auto' }}>
          <Notice
            kind="warning"
            title={words.missing(missing.length)}
            actions={blocked && <AllowAccess failure={blocked.failure} onAllowed={onRetry} />}
          >
            {[...byReason].map(([reason, files]) => (
              <div key={reason}>
                {reason}
                <Box component="ul" fw={600} my={2} ps={18}>
                  {files.map(({ document }) => (
                    <li key={document.id}>{document.name ?? t.documents.missing.name}</li>
                  ))}
                </Box>
              </div>
            ))}
          </Notice>
        </Box>
      )}
      <Group justify="flex-end" gap="xs">
        <Button autoFocus variant="default" onClick={onClose}>
          {t.app.close}
        </Button>
        {missing.length > 0 && <Button onClick={onRetry}>{t.app.tryAgain}</Button>}
      </Group>
    </>
  );
}
