import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { toTimestamp } from '../calendar';
import { loadCatalogue } from '../catalogue/catalogue';
import type { Database, Version } from '../database/schema';
import { type StoredFile, saveFile } from '../files/storage';
import { forbidden, invalid } from '../http/answers';
import type { Services } from '../services';
import { findLatestVersion, findOwnVersion, isNumberTaken, type VersionOfRecord } from './queries';
import { parseStoreForm, type StoreForm, type StoreRequest } from './store-form';

type Plan = { action: 'create' } | ({ action: 'edit' | 'renew' } & VersionOfRecord);
type Content = StoreForm['details'] & StoredFile & { updated_at: string };

async function planSave(db: Database, form: StoreForm, target: VersionOfRecord | undefined): Promise<Plan> {
  if (!target) return { action: 'create' };
  const { record, version } = target;
  const isFirstDraft = version.approval_status === 'draft' && version.version === 1;
  if (!isFirstDraft && form.documentTypeId !== record.document_type_id) {
    throw invalid({ document_id: ['A renewal must keep its document type.'] });
  }
  if (version.approval_status === 'draft' && !(isFirstDraft && form.isRenewal)) return { action: 'edit', ...target };
  if (!form.isRenewal) throw invalid({ id: ['Only draft documents can be edited.'] });

  const latest = await findLatestVersion(db, record.id);
  if (latest.approval_status !== 'approved' && latest.approval_status !== 'rejected') {
    throw invalid({ id: ['Only verified or rejected documents can be renewed.'] });
  }
  return { action: 'renew', record, version: latest };
}

function addVersion(db: Database, recordId: number, version: number, content: Content): Promise<Version> {
  return db
    .insertInto('versions')
    .values({ ...content, master_record_id: recordId, version, created_at: content.updated_at })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function write(db: Database, plan: Plan, form: StoreForm, content: Content): Promise<Version> {
  const recordFields = { document_type_id: form.documentTypeId, updated_at: content.updated_at };
  if (plan.action === 'create') {
    const record = await db
      .insertInto('master_records')
      .values({ ...recordFields, crew_id: form.crewId, created_at: content.updated_at })
      .returning('id')
      .executeTakeFirstOrThrow();
    return addVersion(db, record.id, 1, content);
  }
  await db.updateTable('master_records').set(recordFields).where('id', '=', plan.record.id).execute();
  if (plan.action === 'renew') return addVersion(db, plan.record.id, plan.version.version + 1, content);
  return db
    .updateTable('versions')
    .set(content)
    .where('id', '=', plan.version.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Creates a document, edits a draft or adds a renewal, as the request's `id` and `is_renewal` say. */
export async function storeDocument(services: Services, crewId: number, request: StoreRequest): Promise<Version> {
  const { saved, draft } = await services.db.transaction().execute(async (db) => {
    const id = String(request.body.id ?? '').trim();
    const target = id === '' ? undefined : await findOwnVersion(db, crewId, id);
    const draft = target?.version.approval_status === 'draft' ? target.version : undefined;
    const form = parseStoreForm(request, await loadCatalogue(db), draft?.file_mime);
    if (form.crewId !== crewId) throw forbidden();
    const plan = await planSave(db, form, target);

    const scope = { crewId, documentTypeId: form.documentTypeId, exceptRecordId: target?.record.id };
    if (form.details.number !== null && (await isNumberTaken(db, form.details.number, scope))) {
      throw invalid({ number: ['The number has already been taken.'] });
    }

    const file = request.upload ? await saveFile(services.filesFolder, request.upload) : draft;
    if (!file) throw new Error('A save with no file passed validation.');
    const content = {
      ...form.details,
      file_name: file.file_name,
      file_mime: file.file_mime,
      updated_at: toTimestamp(services.now()),
    };
    return { saved: await write(db, plan, form, content), draft };
  });

  // After the commit, so that a failed save never leaves the draft without its file.
  if (draft && request.upload) await rm(join(services.filesFolder, draft.file_name), { force: true });
  return saved;
}
