import { toTimestamp } from '../calendar';
import type { ApprovalStatus, Database } from '../database/schema';
import { VERIFICATION_STATUS } from './status';

interface WaitingVersion {
  id: number;
  nip: string;
  crewName: string;
  documentName: string;
  number: string | null;
}

async function moveStatus(
  db: Database,
  id: number,
  from: ApprovalStatus,
  to: ApprovalStatus,
  now: Date,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('versions')
    .set({ approval_status: to, updated_at: toTimestamp(now) })
    .where('id', '=', id)
    .where('approval_status', '=', from)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** False if the version is not a draft. */
export function sendToReviewer(db: Database, id: number, now: Date): Promise<boolean> {
  return moveStatus(db, id, 'draft', 'requested', now);
}

export function listWaiting(db: Database): Promise<WaitingVersion[]> {
  return db
    .selectFrom('versions')
    .innerJoin('master_records', 'master_records.id', 'versions.master_record_id')
    .innerJoin('crew_members', 'crew_members.id', 'master_records.crew_id')
    .innerJoin('document_types', 'document_types.id', 'master_records.document_type_id')
    .where('approval_status', '=', 'requested')
    .orderBy('versions.id')
    .select(['versions.id', 'nip', 'crew_members.name as crewName', 'document_types.name as documentName', 'number'])
    .execute();
}

export async function decide(db: Database, id: number, verdict: 'approved' | 'rejected', now: Date): Promise<void> {
  if (await moveStatus(db, id, 'requested', verdict, now)) return;
  const version = await db.selectFrom('versions').where('id', '=', id).select('approval_status').executeTakeFirst();
  if (!version) throw new Error(`There is no document ${id}. "npm run review" lists the waiting ones.`);
  throw new Error(
    `Document ${id} is not waiting for verification: it is ${VERIFICATION_STATUS[version.approval_status]}.`,
  );
}
