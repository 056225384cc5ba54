import { Menu } from '@mantine/core';
import { IconCloudDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { canKeep, type Dossier } from '@/lib/dossier/dossier';
import { keepsFilesItem } from '@/lib/offline/stored';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import { useKeepCommands } from './use-keep-commands';

/** The item of a row's menu that fetches its files, while any is not on this computer. */
export function KeepItems({ document }: { document: Dossier }): ReactNode {
  const words = useTexts().offline;
  const { keep } = useKeepCommands();
  const keepsFiles = useStored(keepsFilesItem(useOwner()));
  if (keepsFiles === false || !canKeep(document)) return null;
  return (
    <Menu.Item leftSection={<IconCloudDown size={16} aria-hidden />} onClick={() => keep([document.id])}>
      {words.keep}
    </Menu.Item>
  );
}
