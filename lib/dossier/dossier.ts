// The one account of a document that every screen goes by.

import type { CalendarDate } from '../dates/calendar-date';
import { type Actions, actionsFor } from '../documents/actions';
import type { Version } from '../documents/document';
import type { Standing } from '../documents/standing';
import { type FormAddress, isAt } from '../form/saved-form';
import { ROUTES } from '../navigation/routes';
import { copyOf, currentVersions, type KeptFiles, versionsToKeep } from '../offline/kept-copy';
import { isUnderWay, nameOf, type OutboxItem, targetOf } from '../outbox/item';
import type { RenewalWindow } from '../settings/renewal-window';
import { isPutAway, type PutAway, wasCreatedAgain } from './put-away';

/** What this computer holds besides the list. */
export interface OnDevice {
  items: OutboxItem[];
  forms: FormAddress[];
  kept: KeptFiles;
  putAway: PutAway;
  renewalWindow: RenewalWindow;
}

/** The likeliest first. */
const FORM_ACTIONS = ['edit', 'createAgain', 'renew'] as const;

export interface FormLink {
  action: (typeof FORM_ACTIONS)[number];
  route: string;
}

export interface Dossier extends Standing {
  actions: Actions;
  /** The forms that its status allows. */
  links: FormLink[];
  /** The one of them to offer, unless the user has done their part and it is in the outbox. */
  next: FormLink | null;
  /** The form of a renewal that can be prepared now, and scheduled for the day that it opens. */
  earlyRenewalRoute: string | null;
  /** Work on it that the list does not show yet. */
  queued: OutboxItem | null;
  /** Changes to its draft that were typed and never saved to the server. */
  unsavedEdit: FormAddress | null;
  /** The ids of its versions whose files open with no link. */
  kept: string[];
  /** Its latest version is a draft or rejected, and no work on it is in the outbox. */
  canPutAway: boolean;
  /** The user has given up on its latest version. That says nothing of the version in force. */
  putAway: boolean;
}

export function dossierOf(standing: Standing, onDevice: OnDevice, today: CalendarDate): Dossier {
  const isReplaced = standing.validity === 'unverified' && wasCreatedAgain(standing, onDevice.putAway);
  const document: Standing = isReplaced ? { ...standing, validity: 'replaced' } : standing;
  const actions = actionsFor(document, today, onDevice.renewalWindow);
  const versionId = document.latest?.id ?? '';
  const links = FORM_ACTIONS.filter((action) => actions[action]).map((action) => ({
    action,
    route: ROUTES[action](versionId),
  }));
  const queued =
    workOn(versionId, onDevice.items) ?? (actions.createAgain ? newDocumentLike(document, onDevice.items) : null);
  const kept = currentVersions(document).flatMap(
    (version) => copyOf(onDevice.kept, document.id, version)?.versionId ?? [],
  );
  const verification = document.latest?.verification;
  const canPutAway = !queued && (verification === 'draft' || verification === 'rejected');
  const putAway = canPutAway && isPutAway(document, onDevice.putAway);
  return {
    ...document,
    actions,
    links,
    next: queued ? null : (links[0] ?? null),
    earlyRenewalRoute: actions.renewalOpensOn && !queued ? ROUTES.renew(versionId) : null,
    queued,
    unsavedEdit: unsavedEditOf(versionId, onDevice.forms),
    kept,
    canPutAway,
    putAway,
  };
}

export function unsavedEditOf(versionId: string, forms: FormAddress[]): FormAddress | null {
  return forms.find((form) => isAt(form, { mode: 'edit', versionId })) ?? null;
}

/** The edit, submit or renewal of that version, or its Create again. */
export function workOn(versionId: string, items: OutboxItem[]): OutboxItem | null {
  const startedFrom = ({ work }: OutboxItem): string | null | undefined =>
    work.kind === 'save' ? work.form.source?.versionId : targetOf(work);
  return items.find((item) => isUnderWay(item) && startedFrom(item) === versionId) ?? null;
}

/** Of the same kind and issuer, so that it will replace this one. */
function newDocumentLike({ name, latest }: Standing, items: OutboxItem[]): OutboxItem | null {
  const isNamesake = ({ work }: OutboxItem): boolean =>
    work.kind === 'save' && targetOf(work) === null && nameOf(work) === name && work.issuer === latest?.issuer;
  return items.find((item) => name !== null && isUnderWay(item) && isNamesake(item)) ?? null;
}

/** Whether any of its files would need the link. */
export function canKeep(document: Dossier): boolean {
  return versionsToKeep(document).some(({ id }) => !document.kept.includes(id));
}

/** The version in force, if its file is kept and a later version hides it. */
export function keptInForce({ inForce, latest, kept }: Dossier): Version | null {
  return inForce && kept.includes(inForce.id) && inForce !== latest ? inForce : null;
}
