import type { CrewDocument, History } from '@/lib/documents/document';
import { withHistory } from '@/lib/documents/in-force';
import { histories, snapshotItem } from '@/lib/documents/stored';
import { affectsEveryCall, failureOf } from '@/lib/failure/failure';
import type { Owner } from '@/lib/session/session';
import { requireRoom } from '../api/allowance';
import { getHistory } from '../api/client';
import { resumeAfter } from '../lifecycle/alarms';
import { letSupersededGo } from '../offline/kept-copies';
import { callAs } from '../session/signed-in';
import { joinRequests } from './join-requests';

const joinedHistory = joinRequests<History>();
const joinedSearch = joinRequests<void>();

export function syncHistory(owner: Owner, documentId: string): Promise<History> {
  return joinedHistory(`${owner.sessionId}:${documentId}`, async () => {
    const history = { ...(await callAs(owner, (to) => getHistory(to, documentId))), fetchedAt: Date.now() };
    await histories(owner).entry(documentId).write(history);
    return history;
  });
}

const stateOf = ({ id, latest }: CrewDocument): string => JSON.stringify([id, latest?.id, latest?.verification]);

/** Reads the history of each row that may hide an earlier version, once per latest version and status. */
export function findVersionsInForce(owner: Owner): Promise<void> {
  return joinedSearch(owner.sessionId, async () => {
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
        if (affectsEveryCall(failure)) return resumeAfter(failure);
      }
    }
  });
}

async function checkHistory(owner: Owner, asked: CrewDocument): Promise<void> {
  await requireRoom('background');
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
  await letSupersededGo(owner);
}
