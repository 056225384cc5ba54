import type { CalendarDate } from '../dates/calendar-date';
import { expiryOf, knownExpiryStatus, type Version } from '../documents/document';
import { expiryInForce, type Standing } from '../documents/standing';
import type { FormMode, ServerForm } from '../form/submission';

/** The version that a form was opened on. Its row may be missing, or have moved on. */
function versionOf(source: ServerForm, document: Standing | undefined): Version {
  return {
    ...source.values,
    id: source.versionId ?? '',
    version: document?.latest?.version ?? null,
    issuer: source.names.issuer,
    place: source.names.place,
    verification: source.verification,
    expiryStatus: source.status ?? document?.latest?.expiryStatus ?? null,
    pending: false,
  };
}

/** What a form shows as the Current Document: the draft being edited, or the certificate being renewed. */
export function currentVersion(mode: FormMode, source: ServerForm, document: Standing | undefined): Version {
  const inForce = document?.inForce;
  return mode === 'renew' && inForce && inForce.id !== source.versionId
    ? { ...inForce, expiryStatus: knownExpiryStatus(document.validity) ?? null }
    : versionOf(source, document);
}

/** The day that a renewal has to be in time for. A later version's date says nothing of it. */
export function expiryToRenewBy(source: ServerForm, document: Standing | undefined): CalendarDate | null {
  return document && document.earlier !== 'none' ? expiryInForce(document) : expiryOf(versionOf(source, document));
}
