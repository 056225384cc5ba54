// A row in words, as plain data, so that the worker can store it for the first frame.
import { knownExpiryStatus, knownVerification } from '../documents/document';
import type { Dossier } from '../dossier/dossier';
import { unsentIdOf, unsentPapersOf } from '../dossier/version-to-view';
import { ROUTES } from '../navigation/routes';
import { nameOf } from '../outbox/item';
import { describeRequirement } from '../readiness/describe-check';
import type { CoreTexts } from '../texts/core';
import { describeReason, type ReasonInWords } from './describe-reason';
import type { Command, Group, TodoRow } from './row';

export interface RowInWords extends Pick<ReasonInWords, 'phrase' | 'tone' | 'icon'> {
  id: string;
  group: Group;
  name: string;
  /** Where its name leads, if anywhere. */
  route: string | null;
  /** The wide table's two lines, in place of the phrase. */
  status: string;
  detail: string | null;
  action: ({ label: string } & ({ route: string } | { command: Command })) | null;
}

export function nameOfRow({ document, finding, work }: TodoRow, t: CoreTexts): string {
  if (document) return document.name ?? t.documents.missing.name;
  if (!work) return finding?.requirement ? describeRequirement(finding.requirement, t) : t.documents.missing.name;
  if (work.kind === 'import') return t.outbox.importList;
  if (work.kind === 'damaged') return t.outbox.damagedName;
  return (work.kind === 'item' ? nameOf(work.item.work) : work.form.name) ?? t.outbox.unnamed;
}

function routeOfRow({ document, finding, work, action }: TodoRow): string | null {
  if (document) return ROUTES.view(document.id);
  if (work?.kind === 'item' && unsentPapersOf(work.item).length > 0) return ROUTES.view(unsentIdOf(work.item.id));
  if (work) return action && 'route' in action ? action.route : null;
  return finding && ROUTES.finding(finding.key);
}

/** The spec's Status column. Pending says nothing of a rejection or a draft, so that is added. */
function statusOf({ latest, inForce, validity, putAway }: Dossier, t: CoreTexts): string {
  const { status, missing } = t.documents;
  // With its renewal put away, a row is about the certificate again.
  if (validity === 'replaced' || (putAway && inForce && validity !== 'unverified')) return status[validity];
  const verification = knownVerification(latest?.verification ?? null);
  if (verification === 'rejected' || verification === 'draft') return t.todo.pending[verification];
  if (latest?.pending) return status.pending;
  if (latest?.expiryStatus && !knownExpiryStatus(latest.expiryStatus)) return latest.expiryStatus;
  if (validity !== 'unverified') return status[validity];
  return latest ? status.unconfirmed : missing.verification;
}

export function describeRow(row: TodoRow, t: CoreTexts): RowInWords {
  const { id, group, document, action, reason } = row;
  const { phrase, tone, icon, status: ownStatus, detail = phrase } = describeReason(row, t);
  const standing = document && statusOf(document, t);
  // A bare "Active" in red, with an alert beside it, would contradict itself.
  const status =
    standing && reason.kind === 'stuck' ? `${standing} · ${t.todo.stuckMark}` : (standing ?? ownStatus ?? phrase);
  return {
    id,
    group,
    name: nameOfRow(row, t),
    route: routeOfRow(row),
    phrase,
    status,
    detail: detail === status ? null : detail,
    tone,
    icon,
    action: action && {
      label: t.todo.actions[action.kind],
      ...('route' in action ? { route: action.route } : { command: action.kind }),
    },
  };
}
