import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { Plan } from '@/lib/readiness/contract';
import { describeGrade } from '@/lib/readiness/describe-check';
import { describeExpiry, describeQuestion } from '@/lib/readiness/describe-finding';
import type { Finding } from '@/lib/readiness/finding';
import { answering, needing, waiving } from '@/lib/readiness/plan-changes';
import classes from './finding-row.module.css';
import { useFindings } from './findings-context';
import { ContactOffice } from './inline-button';

function Answer({
  finding,
  change,
  children,
}: {
  finding: Finding;
  change: Partial<Plan>;
  children: ReactNode;
}): ReactNode {
  const findings = useFindings();
  return (
    <Button
      variant="light"
      size="compact-xs"
      classNames={{ root: classes.answer, label: classes.answerLabel }}
      onClick={() => findings.change(finding.key, change)}
    >
      {children}
    </Button>
  );
}

function Ask({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.question}>
      <legend>{question}</legend>
      {children}
    </fieldset>
  );
}

/** What only the user can decide about a row, if anything. */
export function FindingQuestion({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  const { contract } = useFindings();
  const { key, question, lowerGrade, hasLapsedWaiver, held } = finding;

  if (question?.kind === 'needed') {
    return (
      <Ask question={words.questions.needed}>
        <Answer finding={finding} change={needing(contract, finding, true)}>
          {words.answers.needed}
        </Answer>
        <Answer finding={finding} change={needing(contract, finding, false)}>
          {words.answers.notNeeded}
        </Answer>
      </Ask>
    );
  }
  if (question?.kind === 'which') {
    return (
      <Ask question={describeQuestion(question, held, t)}>
        {question.choices.map(({ held: { document }, answer }) => (
          <Answer key={answer} finding={finding} change={answering(contract, key, answer)}>
            {[document.name, document.inForce?.number, document.inForce?.issuer, describeExpiry(document, t)]
              .filter(Boolean)
              .join(' · ')}
          </Answer>
        ))}
        {question.choices.length === 1 && <ContactOffice />}
      </Ask>
    );
  }
  if (question) {
    return (
      <Ask question={words.questions[question.kind]}>
        <Answer finding={finding} change={answering(contract, key, question.answer)}>
          {words.answers.confirm}
        </Answer>
        <ContactOffice />
      </Ask>
    );
  }
  if (lowerGrade?.grade) {
    return (
      <Ask question={words.acceptsGrade(describeGrade(lowerGrade.grade))}>
        <Answer finding={finding} change={waiving(contract, key, lowerGrade)}>
          {words.answers.waiveGrade}
        </Answer>
        <ContactOffice />
      </Ask>
    );
  }
  return (
    hasLapsedWaiver && (
      <Ask question={words.lapsedWaiver}>
        <Answer finding={finding} change={waiving(contract, key, held)}>
          {words.answers.waiveAgain}
        </Answer>
      </Ask>
    )
  );
}
