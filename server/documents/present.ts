import { type CalendarDate, toMidnightTimestamp } from '../calendar';
import { type Catalogue, entry, optionalEntry } from '../catalogue/catalogue';
import { presentDocumentType, presentDocumentTypeWithCategory } from '../catalogue/present';
import type { Flag, MasterRecord, Version } from '../database/schema';
import type { VersionOfRecord } from './queries';
import { expiryStatus, VERIFICATION_STATUS } from './status';

function renewalFlag(version: Version): Flag {
  return version.version > 1 ? 1 : 0;
}

function formFields(version: Version): object {
  return {
    id: version.id,
    number: version.number,
    issued_date: toMidnightTimestamp(version.issued_date),
    expired_date: toMidnightTimestamp(version.expired_date),
    issuer_id: version.issuer_id,
    city_id: version.city_id,
    is_renewal: renewalFlag(version),
    is_void: version.is_void,
    verification_status: VERIFICATION_STATUS[version.approval_status],
  };
}

function versionFields(version: Version, today: CalendarDate): object {
  return {
    ...formFields(version),
    map_id: version.master_record_id,
    version: version.version,
    approval_status: version.approval_status,
    expiry_status: expiryStatus(version.expired_date, today),
    created_at: version.created_at,
    updated_at: version.updated_at,
  };
}

function presentVersion(version: Version, catalogue: Catalogue, today: CalendarDate): object {
  return {
    ...versionFields(version, today),
    is_confirmed_by_owner: true,
    issuer: optionalEntry(catalogue.issuers, version.issuer_id),
    city: optionalEntry(catalogue.cities, version.city_id),
  };
}

function presentRecord({ crew_id, document_type_id, ...record }: MasterRecord): object {
  return { ...record, database_crew_id: crew_id, master_document_id: document_type_id, status: 'active' };
}

export function presentListRow(
  { record, version }: VersionOfRecord,
  catalogue: Catalogue,
  today: CalendarDate,
): object {
  const type = entry(catalogue.documentTypes, record.document_type_id);
  return {
    ...presentRecord(record),
    master_document: presentDocumentTypeWithCategory(type, catalogue),
    latest_document: presentVersion(version, catalogue, today),
  };
}

export function presentHistoryRow(
  { record, version }: VersionOfRecord,
  catalogue: Catalogue,
  today: CalendarDate,
): object {
  const type = entry(catalogue.documentTypes, record.document_type_id);
  return {
    ...presentVersion(version, catalogue, today),
    map: { ...presentRecord(record), master_document: presentDocumentType(type) },
  };
}

export function presentBlankForm(crewId: number): object {
  return {
    id: null,
    number: null,
    issued_date: null,
    expired_date: null,
    issuer_id: null,
    city_id: null,
    is_renewal: 0,
    is_void: 0,
    is_confirmed_by_owner: false,
    database_crew_id: crewId,
    document_category_id: null,
    document_id: null,
  };
}

export function presentForm({ record, version }: VersionOfRecord, catalogue: Catalogue, today: CalendarDate): object {
  const type = entry(catalogue.documentTypes, record.document_type_id);
  return {
    ...formFields(version),
    is_confirmed_by_owner: true,
    database_crew_id: record.crew_id,
    document_category_id: type.category_id,
    document_id: type.id,
    document_category_name: entry(catalogue.categories, type.category_id).name,
    document_name: type.name,
    issuer_name: optionalEntry(catalogue.issuers, version.issuer_id)?.name ?? null,
    city_name: optionalEntry(catalogue.cities, version.city_id)?.name ?? null,
    status: expiryStatus(version.expired_date, today),
  };
}

/** The API echoes a save's ids and flags as the text they were sent in. */
export function presentSavedVersion(version: Version, today: CalendarDate): object {
  return {
    ...versionFields(version, today),
    issuer_id: version.issuer_id?.toString() ?? null,
    city_id: version.city_id?.toString() ?? null,
    is_renewal: String(renewalFlag(version)),
    is_void: String(version.is_void),
  };
}
