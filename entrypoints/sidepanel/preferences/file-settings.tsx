import { Checkbox, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useKeepCommands } from '@/components/offline/use-keep-commands';
import { useOwner } from '@/components/session/use-owner';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { formatSize } from '@/lib/files/format-size';
import { keepsFilesItem, keptFiles } from '@/lib/offline/stored';
import { readableEntries } from '@/lib/session/personal-item';
import { PreferenceSection } from './section';

export function FileSettings(): ReactNode {
  const t = useTexts();
  const words = t.offline.settings;
  const owner = useOwner();
  const keepsFiles = useStored(keepsFilesItem(owner));
  const kept = useStored(keptFiles(owner));
  const { setKeeping } = useKeepCommands();
  const [confirming, setConfirming] = useState(false);
  if (keepsFiles === undefined || !kept) return null;

  const copies = readableEntries(kept);
  const bytes = copies.reduce((sum, { file }) => sum + file.size, 0);
  return (
    <PreferenceSection title={words.title}>
      <Checkbox
        label={words.keep}
        description={owner.shared ? words.keepHintOnShared : words.keepHint}
        checked={keepsFiles}
        onChange={() => (keepsFiles && copies.length > 0 ? setConfirming(true) : setKeeping(!keepsFiles))}
      />
      <Text size="sm">{copies.length > 0 ? words.used(copies.length, formatSize(bytes, t)) : words.none}</Text>
      <ConfirmDialog
        opened={confirming}
        title={words.offQuestion}
        confirmLabel={words.offConfirm}
        onConfirm={() => setKeeping(false)}
        onClose={() => setConfirming(false)}
      >
        {words.offEffect(copies.length)}
      </ConfirmDialog>
    </PreferenceSection>
  );
}
