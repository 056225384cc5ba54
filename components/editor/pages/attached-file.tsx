import { Checkbox, CloseButton, UnstyledButton } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { formatSize } from '@/lib/files/format-size';
import type { Accepts } from '@/lib/pick-lists/pick-list';
import { type Arrangement, type Attachment, offersOriginal, resultOf, sizeBefore } from '@/lib/scans/attachment';
import { crop } from '@/lib/scans/compose';
import { makeSmaller, withFullPages } from '@/lib/scans/make-smaller';
import { useTexts } from '../../data/use-texts';
import { useIsWide } from '../../ui/use-is-wide';
import { AttachedScan } from './attached-scan';
import classes from './attachment.module.css';
import { CropDialog } from './crop-dialog';
import { CropOffer } from './crop-offer';
import { PageList } from './page-list';
import { PageThumbnail } from './page-thumbnail';
import { SizeOffer } from './size-offer';
import type { ScanTask } from './use-attaching';

interface AttachedFileProps {
  attachment: Attachment;
  /** The pages as the user has just arranged them, which the file may still be catching up with. */
  arrangement: Arrangement;
  accepts: Accepts;
  startsOpen: boolean;
  /** What came of reading it. */
  status: ReactNode;
  onArrange(arrangement: Arrangement): void;
  /** For work that takes long enough to show its progress. */
  onConvert(task: ScanTask): void;
  onRemove(): void;
}

/** One card, which opens to the file's pages. */
export function AttachedFile({
  attachment,
  arrangement,
  accepts,
  startsOpen,
  status,
  onArrange,
  onConvert,
  onRemove,
}: AttachedFileProps): ReactNode {
  const t = useTexts();
  const words = t.attachment;
  const wide = useIsWide();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [croppingId, setCroppingId] = useState<string | null>(null);
  const { pages, wantsOriginal } = arrangement;
  const cropping = pages.filter((page) => page.kind === 'photo').find(({ id }) => id === croppingId);
  const [first] = attachment.pages;
  const before = sizeBefore(attachment);
  const size = formatSize(attachment.size, t);
  return (
    <>
      <div className={classes.summary}>
        <PageThumbnail page={pages[0]} label="" />
        <div className={classes.text} role="status">
          <strong>{attachment.name}</strong>
          {first && `${words.pageCount(attachment.pages.length)} · `}
          <span>{before === null ? size : words.resized(formatSize(before, t), size)}</span>
        </div>
        <CloseButton aria-label={words.remove} onClick={onRemove} />
        {status}
      </div>
      <SizeOffer
        attachment={attachment}
        onMakeSmaller={() => onConvert((tools) => makeSmaller({ ...attachment, ...arrangement }, tools))}
        onUndo={() => onArrange({ pages: withFullPages(pages), wantsOriginal })}
      />
      <CropOffer arrangement={arrangement} className={classes.offer} onCrop={onConvert} />
      {(first || !wide) && (
        <UnstyledButton className={classes.opener} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {words.pages}
          <IconChevronDown size={14} aria-hidden />
        </UnstyledButton>
      )}
      {isOpen && first && (
        <PageList
          pages={pages}
          asChosen={resultOf(arrangement, accepts).original !== null}
          onChange={(changed) => (changed.length > 0 ? onArrange({ pages: changed, wantsOriginal }) : onRemove())}
          onCrop={({ id }) => setCroppingId(id)}
        />
      )}
      {isOpen && offersOriginal(pages, accepts) && (
        <Checkbox
          size="xs"
          p={8}
          label={words.sendOriginal}
          description={first?.kind === 'photo' && first.hasLocation && words.originalHasLocation}
          checked={wantsOriginal}
          onChange={(event) => onArrange({ pages, wantsOriginal: event.currentTarget.checked })}
        />
      )}
      {isOpen && !wide && (
        <div className={classes.offer}>
          <AttachedScan stored={attachment} />
        </div>
      )}
      {cropping && (
        <CropDialog
          photo={cropping}
          onClose={() => setCroppingId(null)}
          onCrop={(wanted) => {
            setCroppingId(null);
            onConvert(async (tools) => ({
              attachment: await crop(pages, cropping, wanted, tools),
              refusals: [],
            }));
          }}
        />
      )}
    </>
  );
}
