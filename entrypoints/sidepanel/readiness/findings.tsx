import { type ReactNode, useState } from 'react';
import { useToday } from '@/components/data/use-clock';
import { useTexts } from '@/components/data/use-texts';
import { VERDICT_TONES } from '@/components/readiness/verdict-look';
import type { Tone } from '@/components/theme/theme';
import { withoutReplaced } from '@/lib/documents/standing';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import type { Dossier } from '@/lib/dossier/dossier';
import { axisFor } from '@/lib/readiness/axis';
import { SECTIONS, type Section, sectionOf, verdictOf } from '@/lib/readiness/check';
import { type Contract, marginOf, type Plan } from '@/lib/readiness/contract';
import { FindingRow } from './finding-row';
import classes from './readiness.module.css';
import { Legend } from './time-bar';

const TONES: Record<Section, Tone> = {
  expired: 'red',
  beforeSignOn: 'red',
  onBoard: 'orange',
  afterSignOff: 'yellow',
  notVerified: 'grey',
  valid: 'green',
  notNeeded: 'grey',
};

interface FindingsProps {
  documents: Dossier[];
  contract: Contract;
  onChange(change: Partial<Plan>): void;
}

export function Findings({ documents, contract, onChange }: FindingsProps): ReactNode {
  const t = useTexts();
  const today = useToday();
  const [changedId, setChangedId] = useState<string>();
  const verdict = verdictOf(documents, contract, today);
  const counts = (['toRenew', 'notVerified', 'notNeeded'] as const).filter((count) => verdict[count] > 0);
  const bySection = Map.groupBy(mostUrgentFirst(withoutReplaced(documents)), (document) =>
    sectionOf(document, contract, today),
  );
  const axis = axisFor(contract, Math.max(0, ...documents.map((document) => marginOf(document, contract))), today);
  return (
    <>
      <div className={classes.verdict} role="status" data-tone={VERDICT_TONES[verdict.kind]}>
        <strong>{t.readiness.verdicts[verdict.kind]}</strong>
        {counts.length > 0 && <b>{counts.map((count) => t.readiness.counts[count](verdict[count])).join(', ')}</b>}
        {t.readiness.scope}
      </div>
      {documents.length > 0 && <Legend />}
      {SECTIONS.map((section) => {
        const rows = bySection.get(section);
        return (
          rows && (
            <section
              key={section}
              className={classes.section}
              data-tone={TONES[section]}
              aria-label={t.readiness.sections[section]}
            >
              <h2>
                {t.readiness.sections[section]} <span>{rows.length}</span>
              </h2>
              <ul>
                {rows.map((document) => (
                  <FindingRow
                    key={document.id}
                    {...{ document, section, contract, axis }}
                    justChanged={document.id === changedId}
                    onChange={(change) => {
                      setChangedId(document.id);
                      onChange(change);
                    }}
                  />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}
