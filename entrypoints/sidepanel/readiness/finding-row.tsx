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
import { hasBar, TimeBar } from './time-bar';

export function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const t = useTexts();
  const { contract } = useFindings();
  const { section, held, requirement, queued } = finding;
  const counts = section !== 'waived' && section !== 'notNeeded';
  const margin = held && counts && held.document.validity !== 'permanent' ? marginOf(held.document, contract) : 0;
  const hasStep = counts && section !== 'valid' && held?.document.latest?.verification !== 'waiting';
  return (
    <li className={classes.row} data-tone={SECTION_TONES[held?.lasting ?? section]} data-bare={held ? undefined : ''}>
      <div className={classes.about}>
        <h3>{titleOf(finding, t)}</h3>
        {held && <Facts held={held} margin={margin} />}
        <Progress finding={finding} />
      </div>
      {section === 'missing' && requirement && !queued && <AddStep requirement={requirement} maybe={finding.maybe} />}
      <FindingMenu finding={finding} />
      {hasBar(held) && <TimeBar held={held} margin={margin} />}
      {hasStep && (held || queued) && <NextStep finding={finding} />}
    </li>
  );
}

/** How far its renewal, or its first version, has come. */
function Progress({ finding }: { finding: Finding }): ReactNode {
  const words = useTexts().readiness;
  const { latest, inForce } = finding.held?.document ?? {};
  const verification = latest !== inForce && latest?.verification;
  const inHand = tallyOf(finding) === 'inHand';
  if (!verification && !inHand) return null;
  return (
    <p>
      {inHand ? <b>{inForce ? words.renewalInHand : words.inHand} </b> : inForce && `${words.renewal}: `}
      {verification && <VerificationBadge status={verification} />}
    </p>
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
