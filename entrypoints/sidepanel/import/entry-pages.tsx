import { Button, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommand } from '@/components/data/use-command';
import { useTexts } from '@/components/data/use-texts';
import { PageThumbnail } from '@/components/editor/pages/page-thumbnail';
import { useIsAttaching } from '@/components/editor/pages/use-attaching';
import { changeEntry } from '@/components/import/stored-list';
import { useOwner } from '@/components/session/use-owner';
import type { ReadEntry } from '@/lib/import/entry';
import { isPartOfFile, numbersOf, pageNumberOf } from '@/lib/import/page-numbers';
import { pagesOf, splitOff } from '@/lib/import/regroup';
import type { Reviewed } from '@/lib/import/review';
import { type Strays, straysOf, withPlaced } from '@/lib/import/stray-pages';
import { MAX_PAGES_READ } from '@/lib/ocr/read-pages';
import { MovePage } from './move-page';
import classes from './pile.module.css';
import { useRegroup } from './use-regroup';

/** An open entry lists them all. */
const MOST_SHOWN = 12;

interface EntryPagesProps {
  row: Reviewed;
  others: Reviewed[];
  isOpen: boolean;
}

/** Which pages an entry has, and the question about those that may not be its own. */
export function EntryPages({ row, others, isOpen }: EntryPagesProps): ReactNode {
  const words = useTexts().piles;
  const pages = pagesOf(row.entry);
  const strays = straysOf(row.entry);
  const shown = pages.filter((page, index) => index < MOST_SHOWN || strays?.pages[0] === page);
  return (
    <>
      {!isOpen && (pages.length > 1 || isPartOfFile(pages)) && (
        <ol
          className={classes.strip}
          data-one-page={pages.length === 1}
          aria-label={words.pages(numbersOf(pages, pages), pages.length)}
        >
          {shown.map((page) => (
            <li key={page.id}>
              <MovePage {...{ page, row, others }}>
                <UnstyledButton
                  className={classes.page}
                  aria-label={words.move(pageNumberOf(page, pages))}
                  title={words.move(pageNumberOf(page, pages))}
                  data-asked={strays?.pages.includes(page)}
                >
                  <PageThumbnail page={page} label="" />
                  {pageNumberOf(page, pages)}
                </UnstyledButton>
              </MovePage>
            </li>
          ))}
          {shown.length < pages.length && <li>{words.more(pages.length - shown.length)}</li>}
        </ol>
      )}
      {strays && <Question entry={row.entry} strays={strays} />}
    </>
  );
}

function Question({ entry, strays }: { entry: ReadEntry; strays: Strays }): ReactNode {
  const words = useTexts().piles;
  const owner = useOwner();
  const run = useCommand();
  const isBusy = useIsAttaching();
  const [regroup, dialog] = useRegroup();
  const { why, pages } = strays;
  const keep = (): void => run(() => changeEntry(owner, entry.id, (stored) => withPlaced(stored, pages)));
  const split = (): void =>
    regroup([entry], ([stored]) => (stored ? splitOff(stored, pages, crypto.randomUUID()) : []));
  const isOverLimit = why === 'unread' && pages.some(({ index = 0 }) => index >= MAX_PAGES_READ);
  return (
    <div className={classes.question}>
      <p>
        {isOverLimit && `${words.limit(MAX_PAGES_READ)} `}
        {words.strays[why](numbersOf(pages, pagesOf(entry)), pages.length)}
      </p>
      <Button variant="default" size="compact-xs" h={26} disabled={isBusy} onClick={keep}>
        {words.keep}
      </Button>
      <Button variant="default" size="compact-xs" h={26} disabled={isBusy} onClick={split}>
        {words.splitOff}
      </Button>
      {dialog}
    </div>
  );
}
