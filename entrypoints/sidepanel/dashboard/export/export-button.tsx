import { IconFileExport } from '@tabler/icons-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { MenuButton } from '@/components/ui/menu-button';
import buttons from '@/components/ui/plain-button.module.css';
import { stillHeld } from '@/lib/dossier/put-away';
import { canExport } from '@/lib/todo/list-row';
import type { TodoRow } from '@/lib/todo/row';

const loadMenu = () => import('./export-menu');

export function ExportButton({ rows }: { rows: TodoRow[] }): ReactNode {
  const words = useTexts().exporting;
  const documents = useMemo(() => stillHeld(rows.flatMap(({ document }) => document ?? [])), [rows]);
  // An export under way must outlast its rows, which leave the outbox before they reach the list.
  const [isInUse, setIsInUse] = useState(false);
  if (!isInUse && !canExport(rows)) return null;
  return (
    <MenuButton
      id="export"
      className={buttons.quiet}
      onFocus={() => setIsInUse(true)}
      load={loadMenu}
      menu={({ ExportMenu }, opener) => <ExportMenu documents={documents} opener={opener} />}
    >
      <IconFileExport size={16} aria-hidden />
      {words.title}
    </MenuButton>
  );
}
