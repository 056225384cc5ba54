import type { Database, MasterRecord, Version } from '../database/schema';
import { forbidden, notFound } from '../http/answers';

export interface VersionOfRecord {
  record: MasterRecord;
  version: Version;
}

/** Text that is no id becomes 0, which no row has. */
function toId(text: string): number {
  return /^\d{1,15}$/.test(text) ? Number(text) : 0;
}

export async function findVersion(db: Database, id: string): Promise<Version> {
  const version = await db.selectFrom('versions').where('id', '=', toId(id)).selectAll().executeTakeFirst();
  if (!version) throw notFound('Document', id);
  return version;
}

export async function findOwnRecord(db: Database, crewId: number, id: string): Promise<MasterRecord> {
  const record = await db.selectFrom('master_records').where('id', '=', toId(id)).selectAll().executeTakeFirst();
  if (!record) throw notFound('DocumentMap', id);
  if (record.crew_id !== crewId) throw forbidden();
  return record;
}

export async function findOwnVersion(db: Database, crewId: number, id: string): Promise<VersionOfRecord> {
  const version = await findVersion(db, id);
  return { version, record: await findOwnRecord(db, crewId, String(version.master_record_id)) };
}

export function listVersions(db: Database, recordId: number): Promise<Version[]> {
  return db
    .selectFrom('versions')
    .where('master_record_id', '=', recordId)
    .orderBy('version', 'desc')
    .selectAll()
    .execute();
}

export function findLatestVersion(db: Database, recordId: number): Promise<Version> {
  return db
    .selectFrom('versions')
    .where('master_record_id', '=', recordId)
    .orderBy('version', 'desc')
    .limit(1)
    .selectAll()
    .executeTakeFirstOrThrow();
}

export async function listLatestVersions(db: Database, crewId: number): Promise<VersionOfRecord[]> {
  const records = await db
    .selectFrom('master_records')
    .where('crew_id', '=', crewId)
    .orderBy('id')
    .selectAll()
    .execute();
  return Promise.all(records.map(async (record) => ({ record, version: await findLatestVersion(db, record.id) })));
}

/** A renewal may keep its own record's number, and a rejected version frees its number. */
export async function isNumberTaken(
  db: Database,
  number: string,
  scope: { crewId: number; documentTypeId: number; exceptRecordId: number | undefined },
): Promise<boolean> {
  const holders = await db
    .selectFrom('versions')
    .innerJoin('master_records', 'master_records.id', 'versions.master_record_id')
    .where('crew_id', '=', scope.crewId)
    .where('document_type_id', '=', scope.documentTypeId)
    .where('number', '=', number)
    .where('approval_status', '!=', 'rejected')
    .select('master_record_id')
    .execute();
  return holders.some((holder) => holder.master_record_id !== scope.exceptRecordId);
}
