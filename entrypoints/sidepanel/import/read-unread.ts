import { readList, replaceEntries } from '@/components/import/stored-list';
import { FailureError, failureOf } from '@/lib/failure/failure';
import { nullIfGone, readFile } from '@/lib/files/file-store';
import { checkReader } from '@/lib/import/check-reader';
import { fileNameOf, isUnread, type ReadEntry, refusedAs, type UnreadEntry } from '@/lib/import/entry';
import { entriesOfPile, filledIn, grouped, partnerOf, type ReadingContext } from '@/lib/import/read-entry';
import { hasSentPage } from '@/lib/import/sent-pages';
import { importEntries, importedFilesItem } from '@/lib/import/stored';
import type { ReadPage } from '@/lib/ocr/lines';
import { NOTHING_READ, type ReadTools } from '@/lib/ocr/read-pages';
import { pagesToRead, readingKeyOf } from '@/lib/ocr/reading-of-file';
import { readPageOnce } from '@/lib/ocr/remembered-pages';
import { attach } from '@/lib/scans/attach';
import type { Attachment } from '@/lib/scans/attachment';
import { attempt, holdBack, keepsStopping } from '@/lib/scans/attempts';
import { compose } from '@/lib/scans/compose';
import { filesForTask } from '@/lib/scans/task-files';
import type { AttachResult, ScanTools } from '@/lib/scans/tools';
import type { Owner } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { withLock } from '@/lib/storage/locks';
import { withConverter } from '@/lib/threads/converter';
import { recognise } from '@/lib/threads/recogniser';
import { releaseFiles } from '@/lib/tidying/release-files';

type Tools = ScanTools & ReadTools;

export interface PageProgress {
  entryId: string;
  page: number;
  pages: number;
}

/** The user's answer about the file at which the reading stopped. */
export interface Resumption {
  entryId: string;
  skipsReading: boolean;
}

/** The page has been stopped more than once while it worked on the next file. */
export class KeepsStoppingError extends Error {}

interface Run {
  resumption: Resumption | null;
  owner: Owner;
  context: ReadingContext;
  signal: AbortSignal;
  onPage(progress: PageProgress): void;
}

/** Reads one file at a time, in one window only. It carries on under any screen, until the session ends. */
export async function readUnread(
  owner: Owner,
  context: ReadingContext,
  onPage: Run['onPage'],
  resumption: Resumption | null,
): Promise<void> {
  const session = new AbortController();
  const stopWatching = sessionItem.watch(async () => {
    if ((await sessionItem.read())?.id !== owner.sessionId) session.abort(new FailureError({ kind: 'signed-out' }));
  });
  await withLock('import-reading', async () => {
    while (await nextUnread(owner))
      await readOnOneThread({ owner, context, onPage, resumption, signal: session.signal });
  }).finally(stopWatching);
}

async function nextUnread(owner: Owner): Promise<UnreadEntry | undefined> {
  return (await readList(owner)).find(isUnread);
}

/**
 * A failure of the thread or of storage says nothing about a file, so it
 * stops the reading and leaves every file as it is.
 */
async function readOnOneThread(run: Run): Promise<void> {
  const { owner, signal } = run;
  let entry = await nextUnread(owner);
  try {
    await withConverter(signal, async (converter) => {
      for (; entry; entry = await nextUnread(owner)) {
        const next = entry;
        if (run.resumption?.entryId !== next.id && (await keepsStopping(owner, next.id)))
          throw new KeepsStoppingError();
        await attempt(owner, next.id, () => readOne(next, converter, run));
      }
    });
  } catch (error) {
    // An entry that the user has just removed took its files with it.
    const isRemoved = entry && !signal.aborted && !(await readList(owner)).some(({ id }) => id === entry?.id);
    if (!isRemoved || failureOf(error).kind !== 'file-gone') throw error;
  }
}

async function readOne(entry: UnreadEntry, converter: Tools['converter'], run: Run): Promise<void> {
  const { owner, context, signal } = run;
  const { made, ...files } = filesForTask(owner, signal);
  const tools: Tools = {
    ...files,
    converter,
    recognise,
    accepts: 'any',
    onProgress() {},
    askToUnsign: () => Promise.reject(new Error('Only the user may give up a signature')),
  };
  try {
    // Trying again cannot bring back a copy that has gone.
    const outcome = await pagesIn(entry, owner, tools).catch(nullIfGone);
    const attachment = outcome?.attachment;
    if (!attachment) {
      await replaceEntries(owner, [entry], [refusedAs(entry, outcome?.refusals[0]?.problem ?? 'unreadable')]);
      return;
    }
    const skipsReading = run.resumption?.entryId === entry.id && run.resumption.skipsReading;
    // Or opening the entry would start the reading after all.
    if (skipsReading) await holdBack(owner, readingKeyOf(attachment));
    const text = skipsReading ? null : await textOf(entry, attachment, tools, run);
    const sent = await importedFilesItem(owner).read();
    const checked = (read: ReadEntry): ReadEntry => ({ ...read, wasSent: hasSentPage(read, sent) });
    // A file that cannot be taken apart stays whole, and its entry asks.
    const parts = text && (await entriesOfPile(entry, attachment, text, context, tools).catch(unlessFailure));
    if (parts?.length) await replaceEntries(owner, [entry], parts.map(checked));
    else await putInList(entry, checked(await filledIn(entry, attachment, text, context, tools)), tools, run);
  } finally {
    await releaseFiles(owner, made);
  }
}

async function putInList(entry: UnreadEntry, read: ReadEntry, tools: Tools, { owner, context }: Run): Promise<void> {
  // What the user has split stays apart.
  const others = entry.step === 'split' ? [] : (await readList(owner)).filter((other) => other.step === 'read');
  const partner = partnerOf(read, others, context);
  const whole = partner && (await grouped(partner, read, context, tools).catch(unlessFailure));
  const isJoined = partner && whole && (await replaceEntries(owner, [partner, entry], [whole]));
  if (!isJoined) await replaceEntries(owner, [entry], [read]);
}

/** Null if a working reader can make out none of the pages, which leaves the fields to the user. */
async function textOf(entry: UnreadEntry, file: Attachment, tools: ReadTools, run: Run): Promise<ReadPage[] | null> {
  const { owner, signal, onPage } = run;
  const pages = pagesToRead(file);
  const text: ReadPage[] = [];
  let failures = 0;
  for (const page of pages) {
    // The user has removed it, and the rest may take minutes.
    if (text.length > 0 && !(await importEntries(owner).entry(entry.id).read())) return null;
    onPage({ entryId: entry.id, page: text.length + 1, pages: pages.length });
    const tryIt = (): Promise<ReadPage> => readPageOnce(owner, page, tools, signal);
    const read = await tryIt().catch(async (error: unknown) => {
      unlessFailure(error);
      await checkReader(tools, signal);
      return tryIt().catch(unlessFailure);
    });
    if (!read) failures += 1;
    text.push(read ?? { ...NOTHING_READ, pageId: page.id });
  }
  return failures > 0 && failures === pages.length ? null : text;
}

function unlessFailure(error: unknown): null {
  return error instanceof FailureError ? nullIfGone(error) : null;
}

async function pagesIn(entry: UnreadEntry, owner: Owner, tools: ScanTools): Promise<AttachResult> {
  if (entry.step === 'split') {
    return { attachment: await compose({ pages: entry.pages, wantsOriginal: false }, tools), refusals: [] };
  }
  const name = entry.origins.map(fileNameOf).join();
  const outcome = await attach([await readFile(owner, { key: entry.key, name })], null, tools);
  // The copy is in memory, so it is the browser that has run out of room.
  if (outcome.refusals[0]?.problem === 'unreadable') throw new FailureError({ kind: 'storage' });
  return outcome;
}
