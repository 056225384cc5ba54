// The one way in and out for the files that stay on this computer.
import type { Version } from '@/lib/documents/document';
import { snapshotItem } from '@/lib/documents/stored';
import { fileName } from '@/lib/files/file-name';
import { copyFor, entryIdOf, isSuperseded } from '@/lib/offline/kept-copy';
import { type KeptFile, keepsFilesItem, keptFiles } from '@/lib/offline/stored';
import { targetOf } from '@/lib/outbox/item';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { releaseFiles } from '@/lib/tidying/release-files';

/** A shared computer keeps only what the user has told it to. */
export async function keepsUnasked(owner: Owner): Promise<boolean> {
  return !owner.shared && (await keepsFilesItem(owner).read());
}

/** Takes the place of any other copy of that version. */
export async function keepCopy(
  owner: Owner,
  documentId: string,
  version: Version,
  { file: { key, type, size }, predatesSubmit }: Pick<KeptFile, 'file' | 'predatesSubmit'>,
): Promise<void> {
  const id = entryIdOf(version.id);
  const copy = copyFor(documentId, version, { key, name: fileName(version.id, type), type, size });
  const before = await keptFiles(owner)
    .entry(id)
    .replace({ ...copy, predatesSubmit });
  if (before) await releaseFiles(owner, [before.file]);
  const underOldId = keptFiles(owner).entry(documentId);
  if ((await underOldId.read())?.versionId === version.id) await letGo(owner, (_copy, other) => other === documentId);
}

/** A damaged entry is offered as null. */
export async function letGo(owner: Owner, isUnwanted: (copy: KeptFile | null, id: string) => boolean): Promise<void> {
  const unwanted = Object.entries(await keptFiles(owner).read()).filter(([id, copy]) => isUnwanted(copy, id));
  if (unwanted.length === 0) return;
  const removed = await Promise.all(unwanted.map(([id]) => keptFiles(owner).entry(id).replace(null)));
  await releaseFiles(
    owner,
    removed.flatMap((copy) => copy?.file ?? []),
  );
}

/** The copy of a draft that our own work is changing stays, until that work has arrived and vouches for it. */
export async function letSupersededGo(owner: Owner): Promise<void> {
  const [snapshot, items] = await Promise.all([snapshotItem(owner).read(), outbox(owner).read()]);
  const documents = new Map(snapshot?.documents.map((document) => [document.id, document]));
  const changing = readableEntries(items).flatMap(({ work, baseline }) => (baseline ? targetOf(work) : []));
  await letGo(
    owner,
    (copy, id) =>
      copy !== null &&
      !(copy.ofDraft && changing.includes(copy.versionId)) &&
      isSuperseded(copy, documents.get(copy.documentId ?? id)),
  );
}
