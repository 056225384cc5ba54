import type { ReactNode } from 'react';
import { useTexts } from '../data/use-texts';
import { DropAnywhere } from '../ui/drop-anywhere';
import { useAddFiles } from './use-add-files';

/** Makes the whole page take files and folders. */
export function DropToImport(): ReactNode {
  const t = useTexts();
  const addFiles = useAddFiles();
  function take({ items }: DataTransfer): void {
    addFiles(
      [...items].flatMap((item) => {
        const entry = item.webkitGetAsEntry();
        return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
      }),
    );
  }
  return <DropAnywhere label={t.importing.dropNow} onDrop={take} />;
}
