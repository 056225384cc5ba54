// A contract, and documents to check against it.
import { standingOf } from '@/lib/documents/standing';
import { checkOf } from '@/lib/readiness/check';
import { planSchema } from '@/lib/readiness/contract';
import { GENERAL_GUIDE } from '@/lib/readiness/general-guide';
import { TODAY } from './clock';
import { crewDocument, dossier } from './documents';

export const CONTRACT = planSchema.parse({ signOn: '2027-03-01', signOff: '2027-08-31' });

/** Valid throughout, unless `latest` says otherwise. */
export function held(name, latest = {}, { earlier, items = [], ...row } = {}) {
  const document = { ...crewDocument({ expiryDate: '2031-01-01', ...latest }, earlier), id: name, name, ...row };
  return dossier(standingOf(document, TODAY, TODAY), { items });
}

export const CADETS_DOCUMENTS = ['Paspor', 'Buku Pelaut', 'Sertifikat Kesehatan Pelaut', 'BST', 'SAT'].map((name) =>
  held(name),
);

export function check(documents, plan = {}, { list = GENERAL_GUIDE, items = [] } = {}) {
  return checkOf({ documents, items }, { ...CONTRACT, ...plan }, list, TODAY);
}
