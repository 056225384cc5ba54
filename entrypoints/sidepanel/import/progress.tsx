import { Button, Loader } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import type { PickLists } from '@/components/editor/use-pick-lists';
import { useIsAddingFiles } from '@/components/import/use-add-files';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { describeFiles } from '@/lib/import/describe-entry';
import { type ImportEntry, isUnread } from '@/lib/import/entry';
import { sessionItem } from '@/lib/session/stored';
import classes from './import.module.css';
import { KeepsStoppingError, type PageProgress, type Resumption, readUnread } from './read-unread';

interface ProgressProps {
  entries: ImportEntry[];
  lists: PickLists | undefined;
}

/** Has whatever is unread read, and says how far that is. */
export function ImportProgress({ entries, lists }: ProgressProps): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const isAdding = useIsAddingFiles();
  const today = useToday();
  const userName = useStored(sessionItem)?.identity?.user.name ?? '';
  const [at, setAt] = useState<PageProgress | null>(null);
  const {
    mutate: read,
    isPending,
    error,
  } = useMutation({
    mutationFn: async (resumption: Resumption | null) =>
      lists && readUnread(owner, { lists, userName, today, t }, setAt, resumption),
  });
  const unread = entries.filter(isUnread);
  // A place or an issuer could be on a page of its list that is still on its way.
  const hasLists = lists?.partial.every((list) => lists.problems[list]);
  const isDue = hasLists && unread.length > 0 && !isPending && !error;
  useEffect(() => {
    if (isDue) read(null);
  }, [isDue, read]);

  const [next] = unread;
  if (error && next) {
    const actions = [false, true].map((skipsReading) => (
      <Button
        key={String(skipsReading)}
        variant="default"
        size="xs"
        onClick={() => read({ entryId: next.id, skipsReading })}
      >
        {skipsReading ? t.importing.skipReading : t.app.tryAgain}
      </Button>
    ));
    const cause =
      error instanceof KeepsStoppingError
        ? t.importing.keepsStopping
        : describeFailure(failureOf(error), t, t.importing.readerFailed);
    return (
      <Notice kind="error" title={t.importing.readingStopped} actions={actions}>
        {cause} {t.importing.filesKept(describeFiles(next))}
      </Notice>
    );
  }
  const doing = isAdding ? t.importing.adding : unread.length > 0 && t.importing.reading(unread.length);
  return (
    <p className={classes.progress} role="status">
      {doing && <Loader size={14} aria-hidden />}
      {doing}
      {/* Not announced, since it changes every few seconds. */}
      {!isAdding && at && at.entryId === next?.id && at.pages > 1 && (
        <span aria-hidden>({t.piles.readingPage(at.page, at.pages)})</span>
      )}
    </p>
  );
}
