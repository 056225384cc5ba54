import { useWindowEvent } from '@mantine/hooks';
import { IconFileImport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import classes from './drop-anywhere.module.css';

/** A file field takes what is dropped on it. */
function isForPage({ dataTransfer, target }: DragEvent): boolean {
  const isOnField = target instanceof Element && target.closest('.mantine-Dropzone-root');
  return Boolean(dataTransfer?.types.includes('Files')) && !isOnField;
}

/** Makes the whole page take a drop. What `onDrop` is given is emptied once it returns. */
export function DropAnywhere({ label, onDrop }: { label: string; onDrop(dropped: DataTransfer): void }): ReactNode {
  const [isOver, setIsOver] = useState(false);
  // A thumbnail that is dragged by a slip of the hand would arrive as a file.
  useWindowEvent('dragstart', (event) => event.target instanceof HTMLImageElement && event.preventDefault());
  useWindowEvent('dragover', (event) => {
    if (isForPage(event)) event.preventDefault();
    setIsOver(isForPage(event));
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget || setIsOver(false));
  useWindowEvent('drop', (event) => {
    setIsOver(false);
    if (!event.dataTransfer || !isForPage(event)) return;
    event.preventDefault();
    onDrop(event.dataTransfer);
  });
  if (!isOver) return null;
  return (
    <div className={classes.veil}>
      <strong>
        <IconFileImport size={22} aria-hidden />
        {label}
      </strong>
    </div>
  );
}
