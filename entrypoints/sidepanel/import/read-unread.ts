import { FailureError } from '@/lib/failure/failure';
import { readFile } from '@/lib/files/file-store';
import { fileNameOf, isUnread, refusedAs, type UnreadEntry } from '@/lib/import/entry';
import { filledIn, grouped, partnerOf, type ReadingSetting, readingOf } from '@/lib/import/read-entry';
import { attach } from '@/lib/scans/attach';
import { compose } from '@/lib/scans/compose';
import { withConverter } from '@/lib/scans/converter/with-converter';
import { filesForJob } from '@/lib/scans/job-files';
import type { Outcome, Workshop } from '@/lib/scans/workshop';
import type { Owner } from '@/lib/session/session';
import { sessionItem } from '@/lib/session/stored';
import { withLock } from '@/lib/storage/locks';
import { releaseFiles } from '@/lib/tidying/release-files';
import { readList, replaceEntries } from './stored-list';

interface Run {
  owner: Owner;
  setting: ReadingSetting;
  signal: AbortSignal;
}

/** Reads one file at a time, in one window only. It carries on under any screen, until the session ends. */
export async function readUnread(owner: Owner, setting: ReadingSetting): Promise<void> {
  const session = new AbortController();
  const stopWatching = sessionItem.watch(async () => {
    if ((await sessionItem.read())?.id !== owner.sessionId) session.abort(new FailureError({ kind: 'signed-out' }));
  });
  await withLock('import-reading', async () => {
    while (await nextUnread(owner)) await readOnOneThread({ owner, setting, signal: session.signal });
  }).finally(stopWatching);
}

async function nextUnread(owner: Owner): Promise<UnreadEntry | undefined> {
  return (await readList(owner)).find(isUnread);
}

/** The models are loaded once for all the files. One that breaks the thread is refused, and the rest get another. */
async function readOnOneThread(run: Run): Promise<void> {
  const { owner, signal } = run;
  let entry = await nextUnread(owner);
  try {
    await withConverter(signal, async (converter) => {
      for (; entry; entry = await nextUnread(owner)) await readOne(entry, converter, run);
    });
  } catch (error) {
    // A full disk is not the file's fault.
    if (error instanceof FailureError || !entry) throw error;
    await replaceEntries(owner, [entry], [refusedAs(entry, 'unreadable')]);
  }
}

async function readOne(entry: UnreadEntry, converter: Workshop['converter'], run: Run): Promise<void> {
  const { owner, setting, signal } = run;
  const { made, ...files } = filesForJob(owner, signal);
  const workshop: Workshop = {
    ...files,
    converter,
    accepts: 'any',
    onProgress() {},
    askToUnsign: () => Promise.reject(new Error('Only the user may give up a signature')),
  };
  try {
    const { attachment, refusals } = await pagesIn(entry, owner, workshop);
    // A TIFF with a damaged page would otherwise go without it, and nobody be told.
    if (!attachment || refusals[0]) {
      await replaceEntries(owner, [entry], [refusedAs(entry, refusals[0]?.problem ?? 'unreadable')]);
      return;
    }
    const reading = await readingOf(attachment, setting, workshop, signal).catch(() => null);
    const read = await filledIn(entry, attachment, reading, setting, workshop);
    // What the user has split stays apart.
    const others = entry.step === 'split' ? [] : (await readList(owner)).filter((other) => other.step === 'read');
    const partner = partnerOf(read, others, setting);
    const whole = partner && (await grouped(partner, read, setting, workshop).catch(() => null));
    const isJoined = partner && whole && (await replaceEntries(owner, [partner, entry], [whole]));
    if (!isJoined) await replaceEntries(owner, [entry], [read]);
  } finally {
    await releaseFiles(owner, made);
  }
}

async function pagesIn(entry: UnreadEntry, owner: Owner, workshop: Workshop): Promise<Outcome> {
  if (entry.step === 'split') {
    return { attachment: await compose({ pages: entry.pages, wantsOriginal: false }, workshop), refusals: [] };
  }
  const name = entry.origins.map(fileNameOf).join();
  const file = await readFile(owner, { key: entry.key, name }).catch(() => null);
  return file ? attach([file], null, workshop) : { attachment: null, refusals: [] };
}
