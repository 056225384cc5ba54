// Documents in the extension's own types.

import { plusDays } from '@/lib/dates/calendar-date';
import { standingOf } from '@/lib/documents/standing';
import { dossierOf } from '@/lib/dossier/dossier';
import { TODAY } from './clock';

export const inDays = (days) => plusDays(TODAY, days);

export function version(changes = {}) {
  return {
    id: '11',
    version: 1,
    number: 'A-1',
    issuedDate: '2021-03-15',
    expiryDate: inDays(400),
    issuer: null,
    place: null,
    verification: 'verified',
    expiryStatus: null,
    pending: false,
    ...changes,
  };
}

export function crewDocument(latest = {}, earlier = 'none') {
  return { id: '1', name: 'Passport', category: null, latest: version(latest), earlier, historyChecked: true };
}

export function standing(latest, earlier) {
  return standingOf(crewDocument(latest, earlier), TODAY, TODAY);
}

export function dossier(document, onDevice = {}) {
  return dossierOf(document, { items: [], forms: [], kept: {}, putAway: {}, renewalWindow: 14, ...onDevice }, TODAY);
}
