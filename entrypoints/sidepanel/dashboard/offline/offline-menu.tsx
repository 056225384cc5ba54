import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconCloudDown, IconCloudX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useKeepCommands } from '@/components/offline/use-keep-commands';
import { useOwner } from '@/components/session/use-owner';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { useIsWide } from '@/components/ui/use-is-wide';
import { canKeep, type Dossier } from '@/lib/dossier/dossier';
import { formatSize } from '@/lib/files/format-size';
import { keptFiles } from '@/lib/offline/stored';
import { readableEntries } from '@/lib/session/personal-item';

/** Files are fetched in the order of `documents`, so that a link that drops has brought the first ones. */
export function OfflineMenu({ documents }: { documents: Dossier[] }): ReactNode {
  const t = useTexts();
  const words = t.offline;
  const wide = useIsWide();
  // Not from the rows, since a copy can outlast its row.
  const kept = useStored(keptFiles(useOwner())) ?? {};
  const { keep, remove, cancel } = useKeepCommands();
  const [confirming, setConfirming] = useState(false);
  const missingIds = documents.filter(canKeep).map(({ id }) => id);
  const sizes = readableEntries(kept).map(({ file }) => file.size);
  const totalSize = formatSize(
    sizes.reduce((sum, size) => sum + size, 0),
    t,
  );
  const icon = <IconCloudDown size={16} aria-hidden />;

  function removeAll(): void {
    cancel();
    remove(Object.keys(kept));
  }

  return (
    <>
      <Menu withinPortal={false}>
        <Menu.Target>
          {wide ? (
            <Button variant="default" size="xs" leftSection={icon}>
              {words.title}
            </Button>
          ) : (
            <ActionIcon variant="default" size={30} aria-label={words.title} title={words.title}>
              {icon}
            </ActionIcon>
          )}
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{sizes.length > 0 ? words.total(sizes.length, totalSize) : words.none}</Menu.Label>
          {missingIds.length > 0 && (
            <Menu.Item leftSection={icon} onClick={() => keep(missingIds)}>
              {words.keepAll(missingIds.length)}
            </Menu.Item>
          )}
          <Menu.Item
            disabled={sizes.length === 0}
            leftSection={<IconCloudX size={16} aria-hidden />}
            onClick={() => setConfirming(true)}
          >
            {words.removeAll}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmDialog
        opened={confirming}
        title={words.removeAllQuestion}
        confirmLabel={words.removeAllConfirm}
        onConfirm={removeAll}
        onClose={() => setConfirming(false)}
      >
        {words.removeAllEffect}
      </ConfirmDialog>
    </>
  );
}
