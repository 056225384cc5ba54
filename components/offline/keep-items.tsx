import { Menu } from '@mantine/core';
import { IconCloudDown, IconCloudX, IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { canKeep, type Dossier } from '@/lib/dossier/dossier';
import { ROUTES } from '@/lib/navigation/routes';
import { useTexts } from '../data/use-texts';
import { useKeepCommands } from './use-keep-commands';

const ICON = { size: 16, 'aria-hidden': true };

/** The part of a row's menu that is about its offline copy. */
export function KeepItems({ document }: { document: Dossier }): ReactNode {
  const words = useTexts().offline;
  const { keep, remove } = useKeepCommands();
  const { kept, offlineCopy } = document;
  return (
    <>
      {canKeep(document) && (
        <Menu.Item leftSection={<IconCloudDown {...ICON} />} onClick={() => keep([document.id])}>
          {kept ? words.update : words.keep}
        </Menu.Item>
      )}
      {kept && offlineCopy === 'outdated' && (
        <Menu.Item leftSection={<IconEye {...ICON} />} component={Link} to={ROUTES.view(document.id, kept.versionId)}>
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
