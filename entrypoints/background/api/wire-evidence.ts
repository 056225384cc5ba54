// What the server check needs of an answer as it was sent, before the lenient parsers have smoothed it over.
import * as z from 'zod/mini';
import { optional, rows } from './wire-values';

const anything = z.optional(z.unknown());
const isGiven = (value: unknown): boolean => value !== null && value !== undefined && value !== '';

const version = z.object({ issued_date: anything, expired_date: anything, verification_status: anything });
type SentVersion = z.infer<typeof version>;

/** Wrapped, so that a row of null is still counted. */
const anyRow = z.transform((row: unknown) => ({ row }));

const list = z.object({ data: z.object({ cardData: anything, dataTableData: rows(anyRow) }) });
const listRow = z.object({ latest_document: optional(version) });
const history = z.object({ data: z.object({ histories: rows(version) }) });

function rowsOfList(body: unknown): unknown[] {
  return (list.safeParse(body).data?.data.dataTableData ?? []).map(({ row }) => row);
}

function versionsOfHistory(body: unknown): SentVersion[] {
  return history.safeParse(body).data?.data.histories ?? [];
}

export function rowCountOf(listBody: unknown): number {
  return rowsOfList(listBody).length;
}

export function hasCardCounts(listBody: unknown): boolean {
  return isGiven(list.safeParse(listBody).data?.data.cardData);
}

export function datesOf(listBody: unknown, historyBody: unknown): unknown[] {
  const latest = rowsOfList(listBody).flatMap((row) => listRow.safeParse(row).data?.latest_document ?? []);
  return [...latest, ...versionsOfHistory(historyBody)]
    .flatMap((sent) => [sent.issued_date, sent.expired_date])
    .filter(isGiven);
}

export function verificationsOf(historyBody: unknown): unknown[] {
  return versionsOfHistory(historyBody).map((sent) => sent.verification_status);
}

const typeFlags = z.object({
  has_number: anything,
  has_issued_date: anything,
  is_temporary: anything,
  has_issuer_id: anything,
  has_city_id: anything,
});
const typeRows = z.object({ data: rows(typeFlags) });

export function flagsOf(catalogueBody: unknown): unknown[] {
  const page =
    typeRows.safeParse(catalogueBody).data ?? z.object({ data: typeRows }).safeParse(catalogueBody).data?.data;
  return (page?.data ?? []).flatMap((flags) => Object.values(flags)).filter(isGiven);
}

/** Any other key might be a kind of paging that we do not know. */
const plainList = z.strictObject({ success: anything, status: anything, message: anything, data: rows(anyRow) });

export function isPlainList(body: unknown): boolean {
  return plainList.safeParse(body).success;
}
