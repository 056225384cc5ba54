import { Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CvPapers } from '@/lib/cv/papers';
import { CV_TEXTS } from '@/lib/texts/cv';
import { useTexts } from '../data/use-texts';
import classes from './cv-dialog.module.css';

interface Named {
  reason: string;
  name: string;
}

function NamesByReason({ names }: { names: Named[] }): ReactNode {
  return [...Map.groupBy(names, ({ reason }) => reason)].map(([reason, group]) => (
    <span key={reason} className={classes.names}>
      <b>{reason}:</b> {group.map(({ name }) => name).join(', ')}{' '}
    </span>
  ));
}

interface PaperNotesProps {
  papers: CvPapers;
  listsCaveats: boolean;
  onChange(listsCaveats: boolean): void;
}

/** Names every document that the CV marks or leaves out. */
export function PaperNotes({ papers: { listed, leftOut }, listsCaveats, onChange }: PaperNotesProps): ReactNode {
  const t = useTexts();
  const words = CV_TEXTS[t.language];
  const caveatWords = { ...t.documents.status, unverified: t.exporting.bundle.unverified };
  const marked = listed
    .filter(({ caveats }) => caveats.length > 0)
    .map(({ name, caveats }) => ({ name, reason: caveats.map((caveat) => caveatWords[caveat]).join(' · ') }));
  const omitted = [
    ...leftOut.map(({ name, reason }) => ({ name: name ?? t.documents.missing.name, reason: words.omissions[reason] })),
    ...listed.filter(({ hidesNumber }) => hidesNumber).map(({ name }) => ({ name, reason: words.hiddenNumbers })),
  ];
  return (
    <>
      {marked.length > 0 && (
        <Checkbox
          label={words.listsCaveats}
          description={<NamesByReason names={marked} />}
          checked={listsCaveats}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
      {omitted.length > 0 && (
        <div>
          <Text size="sm" fw={600}>
            {words.leftOut}
          </Text>
          <Text size="xs" c="var(--muted)">
            <NamesByReason names={omitted} />
          </Text>
        </div>
      )}
    </>
  );
}
