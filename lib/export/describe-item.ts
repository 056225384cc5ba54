import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { expiryOf, knownVerification } from '../documents/document';
import { oneLine } from '../input/one-line';
import type { Texts } from '../texts/catalogue';
import { type ExportItem, hasItemExpired, isPermanent } from './item';

export function itemNameOf({ name }: ExportItem, t: Texts): string {
  return oneLine(name ?? t.documents.missing.name);
}

/** What tells two files of one name apart. */
export function detailsOf(exportItem: ExportItem, t: Texts): string {
  const { version } = exportItem;
  const words = t.exporting.bundle;
  const expiry = expiryOf(version);
  const validity = expiry ? words.expiry(formatDate(expiry, t)) : words.noExpiry;
  return [oneLine(version.number ?? ''), isPermanent(exportItem) ? t.documents.status.permanent : validity]
    .filter(Boolean)
    .join(' · ');
}

/** Whatever keeps it from being a valid document. Empty for one that is. */
export function warningsOn(exportItem: ExportItem, today: CalendarDate, t: Texts): string[] {
  const { inForce, validity, version } = exportItem;
  const { status, verification } = t.documents;
  const known = knownVerification(version.verification);
  return [
    !inForce && t.exporting.bundle.unverified,
    (known === 'draft' || known === 'rejected') && verification[known],
    validity === 'unconfirmed' && status.unconfirmed,
    hasItemExpired(exportItem, today) && status.expired,
  ].filter((warning) => warning !== false);
}

/** The name with its warnings, for where it stands alone. */
export function captionOf(exportItem: ExportItem, today: CalendarDate, t: Texts): string {
  const warnings = warningsOn(exportItem, today, t);
  return itemNameOf(exportItem, t) + (warnings.length > 0 ? ` (${warnings.join(', ')})` : '');
}
