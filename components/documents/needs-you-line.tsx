import { IconChevronRight, IconFlag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { describeNeeds, needsOf } from '@/lib/dossier/needs-you';
import { outbox } from '@/lib/outbox/stored';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { useOwner } from '../session/use-owner';
import classes from './line.module.css';
import { useDocuments } from './use-documents';

interface NeedsYouLineProps {
  /** Left out where the line is not a filter that stays on. */
  selected?: boolean;
  onSelect(): void;
}

export function NeedsYouLine({ selected, onSelect }: NeedsYouLineProps): ReactNode {
  const t = useTexts();
  const documents = useDocuments();
  const items = useStored(outbox(useOwner()));
  const needs = items && describeNeeds(needsOf(documents ?? [], items), t);
  if (!needs) return null;
  return (
    <button type="button" className={classes.line} data-tone="blue" aria-pressed={selected} onClick={onSelect}>
      <IconFlag size={15} aria-hidden />
      <span>
        <strong>{t.documents.needs.title}:</strong> {needs}
      </span>
      <IconChevronRight size={15} aria-hidden />
    </button>
  );
}
