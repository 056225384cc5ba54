import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { VerificationBadge } from '@/components/documents/status-badge';
import type { Finding, Held } from '@/lib/readiness/check';
import { marginOf } from '@/lib/readiness/contract';
import { describeGrade, describeValidity, titleOf } from '@/lib/readiness/describe-check';
import { tallyOf } from '@/lib/readiness/verdict';
import { AddStep, NextStep } from './finding-advice';
import { FindingMenu } from './finding-menu';
import classes from './finding-row.module.css';
import { useFindings } from './findings-context';
import { SECTION_TONES } from './section-tones';
import { TimeBar } from './time-bar';

export function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts();
  const { contract } = useFindings();
  const { section, held, requirement, queued } = finding;
  const tally = tallyOf(finding);
  const counts = section !== 'waived' && section !== 'notNeeded';
  const margin = held && counts && held.document.validity !== 'permanent' ? marginOf(held.document, contract) : 0;
  return (
    <li className={classes.row} data-tone={SECTION_TONES[held?.lasting ?? section]} data-bare={held ? undefined : ''}>
      <div className={classes.about}>
        <h3>{titleOf(finding, t)}</h3>
        {held && <Facts held={held} margin={margin} />}
        {(tally === 'inHand' || (held && held.document.latest !== held.document.inForce)) && (
          <p>
            {tally === 'inHand' ? <b>{t.readiness.inHand} </b> : held?.document.inForce && `${t.readiness.renewal}: `}
            {held?.document.latest?.verification && held.document.latest !== held.document.inForce && (
              <VerificationBadge status={held.document.latest.verification} />
            )}
          </p>
        )}
      </div>
      {section === 'missing' && requirement && !queued && <AddStep requirement={requirement} />}
      <FindingMenu finding={finding} />
      {held && <TimeBar held={held} margin={margin} />}
      {counts && tally !== 'inOrder' && (held || queued) && <NextStep finding={finding} />}
    </li>
  );
}

function Facts({ held: { document, fit, belowGrade }, margin }: { held: Held; margin: number }): ReactNode {
  const t = useTexts();
  const words = t.readiness;
  return (
    <>
      {fit && fit !== 'is' && <p>{words.fits[fit](document.name ?? t.documents.missing.name)}</p>}
      <p>
        {describeValidity(document, t)}
        {margin > 0 && ` · ${words.needsMargin(margin)}`}
      </p>
      {belowGrade && <p data-tone="yellow">{words.belowGrade(describeGrade(belowGrade))}</p>}
    </>
  );
}
