import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { knownVerification } from '../documents/document';
import type { Standing } from '../documents/standing';
import type { OfficeMessage } from '../office/links';
import type { Texts } from '../texts/catalogue';
import type { Check, Finding } from './check';
import type { Contract } from './contract';
import { describeRank, describeValidity, titleOf } from './describe-check';
import { adviceFor } from './next-step';
import { tallyOf } from './verdict';

interface Sender {
  name: string | null;
  shared: boolean;
}

function describeLatest({ latest, inForce }: Standing, t: Texts): string | undefined {
  const verification = latest === inForce ? undefined : knownVerification(latest?.verification ?? null);
  return verification && `${inForce ? `${t.readiness.renewal}: ` : ''}${t.documents.verification[verification]}`;
}

/** Names and dates only. No document number is in it, so none can reach a link. */
export function contractMessage(
  { job, findings }: Check,
  contract: Contract,
  sender: Sender,
  today: CalendarDate,
  t: Texts,
): OfficeMessage {
  const words = t.office.contract;
  function lineOf(finding: Finding): string {
    const { held, queued } = finding;
    const step = held && tallyOf(finding) === 'toRenew' ? adviceFor(held.document, contract.signOn, today).step : null;
    const facts = [
      held?.document.inForce && describeValidity(held.document, t),
      step && 'on' in step && words.opens(formatDate(step.on, t)),
      queued && (queued.state.step === 'held' ? words.prepared(formatDate(queued.state.until, t)) : words.unsent),
      !queued && held && describeLatest(held.document, t),
    ].filter(Boolean);
    return `- ${titleOf(finding, t)}${facts.length > 0 ? `: ${facts.join('. ')}` : ''}`;
  }

  const lists = (['missing', 'toRenew', 'notVerified', 'inHand', 'waived'] as const).flatMap((tally) => {
    const lines = findings.filter((finding) => tallyOf(finding) === tally).map(lineOf);
    return lines.length > 0 ? [[words.headings[tally], ...lines].join('\n')] : [];
  });
  const about = [
    words.dates(formatDate(contract.signOn, t), formatDate(contract.signOff, t)),
    job && `${t.job.rank}: ${describeRank(job.rank, t)}`,
    job?.shipType && `${t.job.shipType}: ${t.job.shipTypes[job.shipType]}`,
  ];
  const paragraphs = [
    t.office.greeting,
    about.filter(Boolean).join('\n'),
    ...lists,
    lists.length > 0 ? words.request : words.nothingOpen,
    [t.office.thanks, sender.name].filter(Boolean).join('\n'),
  ];
  return { subject: words.subject, text: paragraphs.join('\n\n'), keepOutOfLinks: sender.shared };
}
