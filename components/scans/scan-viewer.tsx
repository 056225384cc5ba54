import { ActionIcon, Center, Loader, Text } from '@mantine/core';
import { clamp } from '@mantine/hooks';
import {
  type Icon,
  IconChevronLeft,
  IconChevronRight,
  IconRotateClockwise,
  IconZoomIn,
  IconZoomOut,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTexts } from '../data/use-texts';
import { PageField } from './page-field';
import { PagePicture, useBitmap } from './page-picture';
import classes from './scan-viewer.module.css';
import type { KeyedFile, PagePictures } from './use-page-pictures';
import { type Pinch, usePinch } from './use-pinch';

/** At 1 the page just fits the viewer. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4, 6];

interface ScanViewerProps {
  scan: KeyedFile;
  pictures: PagePictures;
  /** False where the file itself can be turned, since turning only the view would pass for that. */
  canTurn?: boolean;
  /** Starts with the whole page in sight, where it would otherwise fill the width. */
  fitsWholePage?: boolean;
  /** More buttons for the toolbar. */
  tools?: ReactNode;
}

/** Shows one page at a time, so that a long PDF takes no more memory than a short one. Key it by its scan. */
export function ScanViewer({
  scan,
  pictures,
  canTurn = true,
  fitsWholePage = false,
  tools,
}: ScanViewerProps): ReactNode {
  const t = useTexts();
  const words = t.viewer;
  const stage = useRef<HTMLElement>(null);
  const [index, setIndex] = useState(0);
  const [zoom, setZoom] = useState(1);
  const [quarterTurns, setQuarterTurns] = useState(0);
  const [pageCount, setPageCount] = useState(1);
  const { data: page, isError } = useQuery({
    queryKey: ['scan-page', scan.key, index],
    queryFn: ({ signal }) => pictures(scan, index, signal),
  });
  if (page && page.pageCount !== pageCount) setPageCount(page.pageCount);
  const bitmap = useBitmap(page?.picture);

  /** Keeps what was in the middle in the middle. */
  function zoomTo(next: number): void {
    if (!stage.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = stage.current;
    const grown = (scrolled: number, seen: number): number => ((scrolled + seen / 2) * next) / zoom - seen / 2;
    flushSync(() => setZoom(next));
    stage.current.scrollTo(grown(scrollLeft, clientWidth), scrollTop && grown(scrollTop, clientHeight));
  }

  /** Keeps what was between the fingers between them. */
  function pinch(from: Pinch, to: Pinch): void {
    const picture = bitmap && stage.current?.firstElementChild;
    if (!picture) return;
    const before = picture.getBoundingClientRect();
    flushSync(() => setZoom((now) => clamp((now * to.spread) / from.spread, Math.min(...ZOOMS), Math.max(...ZOOMS))));
    const after = picture.getBoundingClientRect();
    const growth = after.width / before.width;
    stage.current?.scrollBy(
      after.left + (from.x - before.left) * growth - to.x,
      after.top + (from.y - before.top) * growth - to.y,
    );
  }
  usePinch(stage, pinch);

  const closer = ZOOMS.find((step) => step > zoom);
  const farther = ZOOMS.findLast((step) => step < zoom);
  return (
    <div className={classes.viewer}>
      <div className={classes.toolbar}>
        {pageCount > 1 && (
          <div className={classes.paging}>
            <Tool
              Icon={IconChevronLeft}
              label={t.table.previousPage}
              onClick={index > 0 && (() => setIndex(index - 1))}
            />
            <PageField {...{ index, pageCount }} onChange={setIndex} />
            <Tool
              Icon={IconChevronRight}
              label={t.table.nextPage}
              onClick={index < pageCount - 1 && (() => setIndex(index + 1))}
            />
          </div>
        )}
        <Tool Icon={IconZoomOut} label={words.zoomOut} onClick={farther !== undefined && (() => zoomTo(farther))} />
        <Tool Icon={IconZoomIn} label={words.zoomIn} onClick={closer !== undefined && (() => zoomTo(closer))} />
        {canTurn && (
          <Tool Icon={IconRotateClockwise} label={words.turn} onClick={() => setQuarterTurns((quarterTurns + 1) % 4)} />
        )}
        {tools}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it. */}
      <section ref={stage} className={classes.stage} tabIndex={0} aria-label={words.previewOf(scan.file.name)}>
        {bitmap ? (
          <PagePicture label={words.page(index + 1, pageCount)} {...{ bitmap, zoom, quarterTurns, fitsWholePage }} />
        ) : (
          <Center h="100%" p="sm">
            {isError || bitmap === null ? (
              <Text size="sm">{words.cannotShow}</Text>
            ) : (
              <Loader size="sm" role="status" aria-label={t.app.loading} />
            )}
          </Center>
        )}
      </section>
    </div>
  );
}

/** With nothing to do it is not `disabled`, which would drop the focus of someone who pages to the end by keyboard. */
export function Tool({
  Icon,
  label,
  onClick,
}: {
  Icon: Icon;
  label: string;
  onClick: (() => void) | false;
}): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      size={30}
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      data-disabled={!onClick || undefined}
      bg={onClick ? undefined : 'transparent'}
      onClick={onClick || undefined}
    >
      <Icon size={18} aria-hidden />
    </ActionIcon>
  );
}
