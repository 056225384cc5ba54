import { arrayMove } from '@dnd-kit/sortable';
import { ActionIcon } from '@mantine/core';
import { IconRotateClockwise, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { SortableList, useSortableItem } from '@/components/ui/sortable-list';
import type { Photo } from '@/lib/scans/attachment';
import classes from './attachment.module.css';
import { useFileUrl } from './use-file-url';

export function PageList({ photos, onChange }: { photos: Photo[]; onChange(photos: Photo[]): void }): ReactNode {
  const words = useTexts().attachment;
  const indexOf = (id: string): number => photos.findIndex((photo) => photo.id === id);
  return (
    <SortableList
      items={photos}
      nameOf={({ name }) => name}
      onMove={(id, to) => onChange(arrayMove(photos, indexOf(id), indexOf(to)))}
    >
      <ol className={classes.pages} aria-label={words.pages}>
        {photos.map((photo, index) => (
          <Page
            key={photo.id}
            photo={photo}
            label={words.page(index + 1)}
            movable={photos.length > 1}
            onRotate={() => onChange(photos.with(index, { ...photo, quarterTurns: (photo.quarterTurns + 1) % 4 }))}
            onRemove={() => onChange(photos.toSpliced(index, 1))}
          />
        ))}
      </ol>
    </SortableList>
  );
}

interface PageProps {
  photo: Photo;
  label: string;
  movable: boolean;
  onRotate(): void;
  onRemove(): void;
}

function Page({ photo, label, movable, onRotate, onRemove }: PageProps): ReactNode {
  const words = useTexts().attachment;
  const { props, handle } = useSortableItem(photo.id, label);
  return (
    <li {...props}>
      <img src={useFileUrl(photo.thumbnail)} alt={label} style={{ rotate: `${photo.quarterTurns * 90}deg` }} />
      <div className={classes.text}>
        <strong>{label}</strong>
        {photo.name}
      </div>
      <ActionIcon variant="subtle" aria-label={words.rotate(label)} onClick={onRotate}>
        <IconRotateClockwise size={17} aria-hidden />
      </ActionIcon>
      <ActionIcon variant="subtle" aria-label={words.removePage(label)} onClick={onRemove}>
        <IconTrash size={17} aria-hidden />
      </ActionIcon>
      {movable && handle}
    </li>
  );
}
