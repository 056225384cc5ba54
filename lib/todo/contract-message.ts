import { formatDate } from '../dates/format-date';
import { knownVerification } from '../documents/document';
import type { Standing } from '../documents/standing';
import type { OfficeMessage, Sender } from '../office/links';
import type { Check } from '../readiness/check';
import { describeRank } from '../readiness/describe-check';
import { describeFacts, describeQuestion, titleOf } from '../readiness/describe-finding';
import { adviceFor } from '../readiness/next-step';
import { ownWordOf, tallyOf, verdictOf } from '../readiness/verdict';
import type { Texts } from '../texts/catalogue';
import type { ContractRow } from './contract-rows';
import { letterOf } from './office-question';

const HEADINGS = ['toDo', 'toAnswer', 'withOffice', 'valid', 'waived', 'notNeeded'] as const;

/** The screen's groups. What the user is unsure of, or vouches for, stands apart, and what is simply in order is left out. */
function headingOf({ group, finding }: ContractRow, { job }: Check): (typeof HEADINGS)[number] | null {
  const { section } = finding;
  if (section === 'valid') return ownWordOf(finding) && section;
  // With no rank chosen, leaving a document out is what a waiver is with one.
  if (section === 'notNeeded') return job ? null : section;
  if (section === 'waived' || section === 'toAnswer') return section;
  return group === 'withOffice' ? group : 'toDo';
}

function describeLatest({ latest, inForce }: Standing, t: Texts): string | undefined {
  const verification = latest === inForce ? undefined : knownVerification(latest?.verification ?? null);
  return verification && `${inForce ? `${t.readiness.renewal}: ` : ''}${t.documents.verification[verification]}`;
}

function lineOf({ finding, group, reason, today }: ContractRow, { contract }: Check, t: Texts): string {
  const words = t.office.contract;
  const { held, queued, question, section } = finding;
  const step = held && tallyOf(finding) === 'toRenew' ? adviceFor(held.document, contract.signOn, today).step : null;
  // The facts say these two by themselves.
  const isSaid = group === 'inOrder' || question || section === 'expired' || section === 'notVerified';
  const facts = [
    !isSaid && t.todo.sections[section],
    ...describeFacts(finding, t),
    question && describeQuestion(question, held, t),
    step && 'on' in step && words.opens(formatDate(step.on, t)),
    queued && (queued.state.step === 'held' ? words.prepared(formatDate(queued.state.until, t)) : words.unsent),
    !queued && held && describeLatest(held.document, t),
    reason.kind === 'waiting' && reason.review && t.todo.review.sent(formatDate(reason.review.sentOn, t)),
  ].filter((fact) => typeof fact === 'string');
  const sentences = facts.map((fact) => (/[.?]$/.test(fact) ? fact : `${fact}.`));
  return `- ${titleOf(finding, t)}${sentences.length > 0 ? `: ${sentences.join(' ')}` : ''}`;
}

export function contractMessage(rows: ContractRow[], check: Check, sender: Sender, t: Texts): OfficeMessage {
  const { job, contract, isOnBoard } = check;
  const words = t.office.contract;
  const { subject, dates, closings } = isOnBoard
    ? { ...words.onBoard, closings: { ...words.closings, ...words.onBoard.closings } }
    : words;
  const lists = HEADINGS.flatMap((heading) => {
    const lines = rows.filter((row) => headingOf(row, check) === heading).map((row) => lineOf(row, check, t));
    return lines.length > 0 ? [[`${words.headings[heading]}:`, ...lines]] : [];
  });
  const about = [
    dates(formatDate(contract.signOn, t), formatDate(contract.signOff, t)),
    contract.ship?.trim() ? `${t.readiness.ship}: ${contract.ship.trim()}` : null,
    job && `${t.job.rank}: ${describeRank(job.rank, t)}`,
    job?.shipType ? `${t.job.shipType}: ${t.job.shipTypes[job.shipType]}` : null,
  ];
  const { kind } = verdictOf(check);
  const closing = kind === 'ready' && lists.length > 0 ? words.readyOnOwnWord : closings[kind];
  return letterOf(subject, [about, ...lists, [closing]], sender, t);
}
