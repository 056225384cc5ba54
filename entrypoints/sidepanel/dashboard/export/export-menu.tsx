import { Menu } from '@mantine/core';
import { IconCalendarEvent, IconFileCv, IconFileSpreadsheet, IconFileTypePdf, IconFileZip } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useLoaded } from '@/components/data/use-loaded';
import { useTexts } from '@/components/data/use-texts';
import type { MenuOpener } from '@/components/ui/menu-button';
import { OpenerMenu } from '@/components/ui/opener-menu';
import type { Dossier } from '@/lib/dossier/dossier';
import type { ExportFormat } from '@/lib/export/bundle';
import { useListExports } from './use-list-exports';

const loadDialog = () => import('./export-dialog');
const loadCvDialog = () => import('@/components/cv/cv-dialog');

export function ExportMenu({ documents, opener }: { documents: Dossier[]; opener: MenuOpener }): ReactNode {
  const words = useTexts().exporting;
  const { saveCalendar, saveSpreadsheet } = useListExports(documents);
  const [format, setFormat] = useState<ExportFormat | 'cv' | null>(null);
  const dialog = useLoaded(loadDialog, format !== null && format !== 'cv');
  const cvDialog = useLoaded(loadCvDialog, format === 'cv');
  const disabled = documents.length === 0;

  function closeDialog(): void {
    setFormat(null);
    // The menu item that opened the dialog is gone by now, so the focus goes to the menu's button.
    opener.onChange(false);
  }

  return (
    <>
      <OpenerMenu opener={opener}>
        <Menu.Item disabled={disabled} leftSection={<IconCalendarEvent size={16} aria-hidden />} onClick={saveCalendar}>
          {words.calendar.item}
        </Menu.Item>
        <Menu.Item
          disabled={disabled}
          leftSection={<IconFileSpreadsheet size={16} aria-hidden />}
          onClick={saveSpreadsheet}
        >
          {words.spreadsheet.item}
        </Menu.Item>
        <Menu.Item leftSection={<IconFileZip size={16} aria-hidden />} onClick={() => setFormat('pack')}>
          {words.pack.item}
        </Menu.Item>
        <Menu.Item leftSection={<IconFileTypePdf size={16} aria-hidden />} onClick={() => setFormat('pdf')}>
          {words.pdf.item}
        </Menu.Item>
        <Menu.Item leftSection={<IconFileCv size={16} aria-hidden />} onClick={() => setFormat('cv')}>
          {words.cv}
        </Menu.Item>
      </OpenerMenu>
      {format === 'cv' && cvDialog && <cvDialog.CvDialog onClose={closeDialog} />}
      {format && format !== 'cv' && dialog && (
        <dialog.ExportDialog format={format} documents={documents} onClose={closeDialog} />
      )}
    </>
  );
}
