import { Anchor, Checkbox, CloseButton } from '@mantine/core';
import { IconFileCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { formatSize } from '@/lib/files/format-size';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { type Arrangement, type Attachment, offersOriginal } from '@/lib/scans/attachment';
import classes from './attachment.module.css';
import { PageList } from './page-list';
import { useFileUrl } from './use-file-url';

interface AttachedFileProps {
  attachment: Attachment;
  /** The photos as the user has just arranged them, which the file may still be catching up with. */
  arrangement: Arrangement;
  accepts: Accepts;
  onArrange(arrangement: Arrangement): void;
  onRemove(): void;
}

export function AttachedFile({ attachment, arrangement, accepts, onArrange, onRemove }: AttachedFileProps): ReactNode {
  const t = useTexts();
  const words = t.attachment;
  const url = useFileUrl(attachment);
  const { photos, wantsOriginal } = arrangement;
  const chosenSize = attachment.photos?.reduce((sum, photo) => sum + photo.chosenSize, 0) ?? attachment.size;
  const size = formatSize(attachment.size, t);
  // On a PDF that it cannot read, the browser's viewer opens a dialog that takes the keyboard from the form.
  const showsViewer = photos.length === 0 && attachment.pageCount !== undefined;
  return (
    <div className={classes.attached}>
      <div className={classes.summary}>
        <IconFileCheck size={22} aria-hidden />
        <div className={classes.text} role="status">
          <strong>{attachment.name}</strong>
          {attachment.pageCount !== undefined && `${words.pageCount(attachment.pageCount)} · `}
          <span>{chosenSize === attachment.size ? size : words.resized(formatSize(chosenSize, t), size)}</span>
        </div>
        <Anchor href={url} target="_blank" size="xs">
          {words.preview}
        </Anchor>
        <CloseButton aria-label={words.remove} onClick={onRemove} />
      </div>
      {showsViewer && url && (
        // A new frame for each file, since loading another into the same frame adds a step for Back.
        <iframe
          key={url}
          className={classes.viewer}
          title={words.previewOf(attachment.name)}
          src={`${url}#toolbar=0&navpanes=0&view=FitH`}
        />
      )}
      {photos.length > 0 && (
        <PageList
          photos={photos}
          onChange={(changed) => (changed.length > 0 ? onArrange({ photos: changed, wantsOriginal }) : onRemove())}
        />
      )}
      {offersOriginal(photos, accepts) && (
        <Checkbox
          size="xs"
          p={8}
          label={words.sendOriginal}
          description={photos[0]?.hasLocation && words.originalHasLocation}
          checked={wantsOriginal}
          onChange={(event) => onArrange({ photos, wantsOriginal: event.currentTarget.checked })}
        />
      )}
    </div>
  );
}
