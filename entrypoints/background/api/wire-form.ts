import * as z from 'zod/mini';
import type { FieldName } from '@/lib/form/fields';
import type { ServerForm, Submission } from '@/lib/form/submission';
import { expiryStatus, verificationStatus } from './wire-documents';
import { date, flag, optional, text } from './wire-values';

export const WIRE_FIELDS: Record<FieldName, string> = {
  categoryId: 'document_category_id',
  documentTypeId: 'document_id',
  number: 'number',
  issuedDate: 'issued_date',
  expiryDate: 'expired_date',
  issuerId: 'issuer_id',
  placeId: 'city_id',
  file: 'document_file',
  confirmed: 'is_confirmed_by_owner',
};

const formData = z.object({
  id: text,
  database_crew_id: text,
  document_category_id: text,
  document_id: text,
  number: text,
  issued_date: date,
  expired_date: date,
  issuer_id: text,
  city_id: text,
  is_void: flag,
  is_confirmed_by_owner: flag,
  document_category_name: text,
  document_name: text,
  issuer_name: text,
  city_name: text,
  status: expiryStatus,
  verification_status: verificationStatus,
});

export const formAnswer = z.pipe(
  z.object({ data: optional(z.object({ formData: optional(formData) })) }),
  z.transform(({ data }): ServerForm => {
    const form = data?.formData ?? formData.parse({});
    return {
      versionId: form.id,
      crewId: form.database_crew_id,
      values: {
        categoryId: form.document_category_id,
        documentTypeId: form.document_id,
        number: form.number,
        issuedDate: form.issued_date,
        expiryDate: form.expired_date,
        issuerId: form.issuer_id,
        placeId: form.city_id,
      },
      confirmed: form.is_confirmed_by_owner,
      isVoid: form.is_void,
      names: {
        category: form.document_category_name,
        documentType: form.document_name,
        issuer: form.issuer_name,
        place: form.city_name,
      },
      status: form.status,
      verification: form.verification_status,
    };
  }),
);

export function storeBody({ mode, values, forReview }: Submission, form: ServerForm, file: File | null): FormData {
  const fields = {
    id: mode === 'create' ? null : form.versionId,
    database_crew_id: form.crewId,
    [WIRE_FIELDS.categoryId]: values.categoryId,
    [WIRE_FIELDS.documentTypeId]: values.documentTypeId,
    [WIRE_FIELDS.number]: values.number,
    [WIRE_FIELDS.issuedDate]: values.issuedDate,
    [WIRE_FIELDS.expiryDate]: values.expiryDate,
    [WIRE_FIELDS.issuerId]: values.issuerId,
    [WIRE_FIELDS.placeId]: values.placeId,
    // The form cannot be saved unconfirmed.
    [WIRE_FIELDS.confirmed]: '1',
    is_renewal: mode === 'renew' ? '1' : '0',
    is_void: form.isVoid ? '1' : '0',
    status: forReview ? 'requested' : 'draft',
  };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value ?? '');
  if (file) body.set(WIRE_FIELDS.file, file);
  return body;
}
