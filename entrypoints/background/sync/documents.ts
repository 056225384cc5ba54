import { localDate } from '@/lib/dates/calendar-date';
import { logFailure } from '@/lib/diagnostics/note-failure';
import type { Snapshot } from '@/lib/documents/document';
import { carryOver } from '@/lib/documents/in-force';
import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { failureOf } from '@/lib/failure/failure';
import type { Owner } from '@/lib/session/session';
import { getDocumentList } from '../api/client';
import { resumeAfter } from '../lifecycle/alarms';
import { letSupersededGo } from '../offline/kept-copies';
import { settle } from '../outbox/settle';
import { callAs } from '../session/signed-in';
import { findVersionsInForce } from './histories';
import { joinRequests } from './join-requests';

const joined = joinRequests<Snapshot>();
let changes = 0;

/** Stores a fresh snapshot, or the reason that there is none. */
export function syncDocuments(owner: Owner): Promise<Snapshot> {
  return joined(`${owner.sessionId}:${changes}`, async () => {
    const changesWhenAsked = changes;
    try {
      const snapshot = await fetchSnapshot(owner);
      await syncFailureItem(owner).remove();
      await settle(owner, snapshot.documents);
      await letSupersededGo(owner).catch(logFailure);
      void findVersionsInForce(owner).catch(logFailure);
      return snapshot;
    } catch (error) {
      // A request that a later one has overtaken says nothing of the link now.
      if (changes === changesWhenAsked) await syncFailureItem(owner).write(failureOf(error));
      await resumeAfter(failureOf(error));
      throw error;
    }
  });
}

/** Never joins a request that left before the change was made. */
export function syncDocumentsAfterChange(owner: Owner): Promise<Snapshot> {
  changes += 1;
  return syncDocuments(owner);
}

async function fetchSnapshot(owner: Owner): Promise<Snapshot> {
  const changesWhenAsked = changes;
  const { documents, serverCounts } = await callAs(owner, getDocumentList);
  // A slow answer must not replace a later one.
  if (changes !== changesWhenAsked) return syncDocuments(owner);

  const fetchedAt = Date.now();
  return snapshotItem(owner).update((previous) => {
    const known = new Map(previous?.documents.map((document) => [document.id, document]));
    return {
      documents: documents.map((listed) => carryOver(listed, known.get(listed.id))),
      serverCounts,
      fetchedAt,
      fetchedOn: localDate(fetchedAt),
    };
  });
}
