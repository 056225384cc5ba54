import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { AskOfficeButton } from '@/components/office/ask-office';
import { formatDate } from '@/lib/dates/format-date';
import { ROUTES } from '@/lib/navigation/routes';
import { describeFacts } from '@/lib/readiness/describe-finding';
import { adviceFor } from '@/lib/readiness/next-step';
import type { ContractRow } from '@/lib/todo/contract-rows';
import { describeReview } from '@/lib/todo/describe-advice';
import { FindingQuestion } from './finding-question';
import classes from './finding-row.module.css';
import { useFindings } from './findings-context';
import { ContactOffice, InlineButton } from './inline-button';

/** What an opened row says. */
export function FindingDetails({ row }: { row: ContractRow }): ReactNode {
  const t = useTexts();
  const { isOnBoard } = useFindings();
  const { finding, reason, group } = row;
  // The answers to a choice say the same.
  const facts = finding.question?.kind === 'which' ? [] : describeFacts(finding, t);
  const isOpen = group !== 'inOrder' && !finding.question;
  return (
    <div className={classes.details}>
      {facts.map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {isOpen && <NextStep row={row} />}
      {isOnBoard && finding.section === 'missing' && group === 'toDo' && <p>{t.readiness.onBoard.missing}</p>}
      {finding.section === 'missing' && <MayBeOnFile row={row} />}
      <p>{describeReview(row, t)}</p>
      {reason.kind === 'rejected' && <AskOfficeButton row={row} mt={4} />}
      <FindingQuestion finding={finding} />
    </div>
  );
}

function MayBeOnFile({ row: { finding, action } }: { row: ContractRow }): ReactNode {
  const words = useTexts().readiness;
  const { pickFor } = useFindings();
  const { requirement, maybe } = finding;
  const isUnlisted = action?.kind === 'add' && action.route === ROUTES.create;
  return (
    requirement && (
      <p>
        {maybe ? words.maybe(maybe) : isUnlisted ? words.notInCatalogue : words.haveIt}{' '}
        <InlineButton onClick={() => pickFor(requirement)}>{words.pick.short}</InlineButton>
      </p>
    )
  );
}

function NextStep({ row: { document, finding, today } }: { row: ContractRow }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const { contract } = useFindings();
  // Renewing a certificate does not raise its grade.
  if (!document || finding.section === 'belowGrade') return null;
  const { submitBy, step } = adviceFor({ ...document, queued: finding.queued }, contract.signOn, today);
  return (
    <>
      {step.kind !== 'queued' && step.kind !== 'wait' && (
        <p>
          {words.submitBy}: <strong>{submitBy ? formatDate(submitBy, t) : words.now}</strong>
        </p>
      )}
      <p>
        {'on' in step && `${words.steps[step.kind](formatDate(step.on, t))} `}
        {(step.kind === 'opensTooLate' || step.kind === 'askOffice' || finding.inHand?.endsTooSoon) && (
          <ContactOffice />
        )}
      </p>
    </>
  );
}
