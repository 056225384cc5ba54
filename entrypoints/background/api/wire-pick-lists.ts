import * as z from 'zod/mini';
import type { DocumentType } from '@/lib/pick-lists/pick-list';
import { flag, id, integer, optional, rows, text } from './wire-values';

export interface Page<T> {
  items: T[];
  /** The page that the server says this is. */
  page: number | null;
  hasMore: boolean;
}

function pageAnswer<T>(row: z.ZodMiniType<T>): z.ZodMiniType<Page<T>> {
  const paginator = z.pipe(
    z.object({ data: rows(row), current_page: integer, last_page: integer, next_page_url: text }),
    z.transform(({ data, current_page, last_page, next_page_url }) => ({
      items: data,
      page: current_page,
      // With no last page to go by, an empty page is the only guard against asking for ever.
      hasMore:
        current_page !== null &&
        (last_page === null ? next_page_url !== null && data.length > 0 : current_page < last_page),
    })),
  );
  const wholeList = z.pipe(
    rows(row),
    z.transform((items) => ({ items, page: null, hasMore: false })),
  );
  return z.pipe(
    z.object({ data: z.union([paginator, wholeList]) }),
    z.transform(({ data }) => data),
  );
}

const choiceRow = z.object({ id, name: z.pipe(text, z.string()) });

const documentTypeRow = z.pipe(
  z.extend(choiceRow, {
    category: optional(z.object({ id })),
    category_id: text,
    file_type: text,
    has_number: flag,
    has_issued_date: flag,
    is_temporary: flag,
    has_issuer_id: flag,
    has_city_id: flag,
  }),
  z.transform(
    (row): DocumentType => ({
      id: row.id,
      name: row.name,
      categoryId: row.category?.id ?? row.category_id,
      accepts: row.file_type === 'document' ? 'pdf' : row.file_type === 'image' ? 'image' : 'any',
      hasNumber: row.has_number,
      hasIssuedDate: row.has_issued_date,
      expires: row.is_temporary,
      hasIssuer: row.has_issuer_id,
      hasPlace: row.has_city_id,
    }),
  ),
);

export const choicesAnswer = pageAnswer(choiceRow);
export const documentTypesAnswer = pageAnswer(documentTypeRow);
