import type { CrewDocument, History } from '@/lib/documents/document';
import { withHistory } from '@/lib/documents/in-force';
import { failureOf, isTemporary } from '@/lib/failure';
import type { Owner } from '@/lib/session';
import { histories, snapshotItem } from '@/lib/storage/document-items';
import { resumeAfter } from '../alarms';
import { getHistory } from '../api/client';
import { callAs } from '../session/signed-in';
import { shareRequest } from './share-request';

const sharedHistory = shareRequest<History>();
const sharedSearch = shareRequest<void>();

export function syncHistory(owner: Owner, documentId: string): Promise<History> {
  return sharedHistory(`${owner.sessionId}:${documentId}`, async () => {
    const history = { ...(await callAs(owner, (to) => getHistory(to, documentId))), fetchedAt: Date.now() };
    await histories(owner).entry(documentId).write(history);
    return history;
  });
}

const stateOf = ({ id, latest }: CrewDocument): string => JSON.stringify([id, latest?.id, latest?.verification]);

/** Reads the history of each row that is not Verified, once per latest version and status. */
export function findVersionsInForce(owner: Owner): Promise<void> {
  return sharedSearch(owner.sessionId, async () => {
    const tried = new Set<string>();
    for (;;) {
      const snapshot = await snapshotItem(owner).read();
      const next = snapshot?.documents.find((document) => !document.historyChecked && !tried.has(stateOf(document)));
      if (!next) return;
      tried.add(stateOf(next));
      try {
        await checkHistory(owner, next);
      } catch (error) {
        const failure = failureOf(error);
        // One history that the server cannot give must not hold up the others.
        if (failure.kind !== 'server' && isTemporary(failure)) return resumeAfter(failure);
      }
    }
  });
}

async function checkHistory(owner: Owner, asked: CrewDocument): Promise<void> {
  const { versions } = await syncHistory(owner, asked.id);
  await snapshotItem(owner).update(
    (snapshot) =>
      snapshot && {
        ...snapshot,
        documents: snapshot.documents.map((row) =>
          stateOf(row) === stateOf(asked) ? withHistory(row, versions) : row,
        ),
      },
  );
}
