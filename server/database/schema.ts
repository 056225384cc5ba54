import type { Generated, Kysely, Selectable } from 'kysely';
import type { CalendarDate } from '../calendar';

export type Flag = 0 | 1;
export type ApprovalStatus = 'draft' | 'requested' | 'approved' | 'rejected';
/** PDF only, JPEG or PNG only, or null for any of them. */
export type FileType = 'document' | 'image' | null;

interface Entity {
  id: Generated<number>;
  created_at: string;
  updated_at: string;
}

interface NamedEntity extends Entity {
  name: string;
}

interface Tables {
  crew_members: NamedEntity & {
    user_id: number;
    nip: string;
    seafarer_id: string;
    nik: string;
    email: string;
    phone: string;
  };
  one_time_codes: { crew_id: number; code_hash: string; expires_at_ms: number; tries_left: number };
  tokens: { token_hash: string; crew_id: number };
  categories: NamedEntity;
  issuers: NamedEntity;
  cities: NamedEntity;
  document_types: NamedEntity & {
    category_id: number;
    file_type: FileType;
    has_number: Flag;
    has_issued_date: Flag;
    is_temporary: Flag;
    has_issuer_id: Flag;
    has_city_id: Flag;
  };
  master_records: Entity & { crew_id: number; document_type_id: number };
  versions: Entity & {
    master_record_id: number;
    version: number;
    number: string | null;
    issued_date: CalendarDate | null;
    expired_date: CalendarDate | null;
    issuer_id: number | null;
    city_id: number | null;
    approval_status: ApprovalStatus;
    is_void: Flag;
    file_name: string;
    file_mime: string;
  };
}

export type Database = Kysely<Tables>;
export type CrewMember = Selectable<Tables['crew_members']>;
export type NamedRow = Selectable<NamedEntity>;
export type DocumentType = Selectable<Tables['document_types']>;
export type MasterRecord = Selectable<Tables['master_records']>;
export type Version = Selectable<Tables['versions']>;
