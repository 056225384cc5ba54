import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue';
import type { Flag, Version } from '../database/schema';
import type { FileContent } from '../files/storage';
import { flag, integer, knownId, oneOf, optional, required, text, validate } from '../http/fields';
import { fileProblems } from './upload';

export interface StoreRequest {
  body: Record<string, unknown>;
  upload: FileContent | undefined;
}

export interface StoreForm {
  crewId: number;
  documentTypeId: number;
  isRenewal: boolean;
  details: Pick<
    Version,
    'number' | 'issued_date' | 'expired_date' | 'issuer_id' | 'city_id' | 'is_void' | 'approval_status'
  >;
}

const documentNumber = text('number')
  .min(2, 'The number must be at least 2 characters.')
  .max(255, 'The number must not be greater than 255 characters.');

function isDate(value: unknown): value is string {
  return z.iso.date().safeParse(value).success;
}

function date(label: string): z.ZodString {
  return text(label).refine(isDate, `The ${label} is not a valid date.`);
}

function expiryDate(issuedDate: unknown): z.ZodString {
  return date('expired date').refine(
    (value) => !isDate(issuedDate) || (isDate(value) && value > issuedDate),
    'The expired date must be a date after issued date.',
  );
}

/** A field that the document type lacks must still be well formed, and is then dropped. */
function requiredIf<T>(applies: Flag | undefined, label: string, rule: z.ZodType<T>): z.ZodType<T | null> {
  return applies ? required(label, rule) : optional(rule).transform(() => null);
}

/** `keptMime` is the type of the file that stays if none is uploaded. */
export function parseStoreForm(
  { body, upload }: StoreRequest,
  catalogue: Catalogue,
  keptMime: string | undefined,
): StoreForm {
  const type = catalogue.documentTypes.get(Number(body.document_id));
  const schema = z.object({
    database_crew_id: required('database crew id', integer('database crew id')),
    document_category_id: required('document category id', knownId('document category id', catalogue.categories)),
    document_id: required('document id', knownId('document id', catalogue.documentTypes)),
    number: requiredIf(type?.has_number, 'number', documentNumber),
    issued_date: requiredIf(type?.has_issued_date, 'issued date', date('issued date')),
    expired_date: requiredIf(type?.is_temporary, 'expired date', expiryDate(body.issued_date)),
    issuer_id: requiredIf(type?.has_issuer_id, 'issuer id', knownId('issuer id', catalogue.issuers)),
    city_id: requiredIf(type?.has_city_id, 'city id', knownId('city id', catalogue.cities)),
    is_confirmed_by_owner: z.literal('1', 'The is confirmed by owner must be accepted.'),
    is_renewal: optional(flag('is renewal')),
    is_void: optional(flag('is void')),
    status: required('status', oneOf('status', ['draft', 'requested'])),
  });
  const form = validate(schema, body, { document_file: fileProblems(type?.file_type ?? null, upload, keptMime) });
  return {
    crewId: form.database_crew_id,
    documentTypeId: form.document_id,
    isRenewal: form.is_renewal === 1,
    details: {
      number: form.number,
      issued_date: form.issued_date,
      expired_date: form.expired_date,
      issuer_id: form.issuer_id,
      city_id: form.city_id,
      is_void: form.is_void ?? 0,
      approval_status: form.status,
    },
  };
}
