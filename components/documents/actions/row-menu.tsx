import { IconDotsVertical } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Dossier } from '@/lib/dossier/dossier';
import { useTexts } from '../../data/use-texts';
import controls from '../../todo/row-controls.module.css';
import { MenuButton } from '../../ui/menu-button';

const loadMenu = () => import('./document-menu');

export function RowMenu({ document }: { document: Dossier }): ReactNode {
  const words = useTexts().documents;
  return (
    <MenuButton
      id={`menu-${document.id}`}
      className={controls.tool}
      aria-label={words.actions.menu(document.name ?? words.missing.name)}
      load={loadMenu}
      menu={({ DocumentMenu }, opener) => <DocumentMenu document={document} opener={opener} />}
    >
      <IconDotsVertical size={16} aria-hidden />
    </MenuButton>
  );
}
