import { Menu } from '@mantine/core';
import { IconCloudDown, IconCloudX, IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useDocumentFile } from '@/components/documents/use-document-file';
import type { Standing } from '@/lib/documents/standing';
import { canKeep, offlineCopyOf } from '@/lib/offline/offline-copy';
import { useKeepCommands, useKeptFiles } from './use-kept-files';

const ICON = { size: 16, 'aria-hidden': true };

/** The part of a row's menu that is about its offline copy. */
export function KeepItems({ document }: { document: Standing }): ReactNode {
  const words = useTexts().offline;
  const file = useDocumentFile();
  const { keep, remove } = useKeepCommands();
  const kept = useKeptFiles()[document.id];
  return (
    <>
      {canKeep(document, kept) && (
        <Menu.Item leftSection={<IconCloudDown {...ICON} />} onClick={() => keep([document.id])}>
          {kept ? words.update : words.keep}
        </Menu.Item>
      )}
      {kept && offlineCopyOf(document, kept) === 'outdated' && (
        <Menu.Item leftSection={<IconEye {...ICON} />} onClick={() => file.view({ id: kept.versionId })}>
          {words.viewOld}
        </Menu.Item>
      )}
      {kept && (
        <Menu.Item leftSection={<IconCloudX {...ICON} />} onClick={() => remove([document.id])}>
          {words.remove}
        </Menu.Item>
      )}
    </>
  );
}
