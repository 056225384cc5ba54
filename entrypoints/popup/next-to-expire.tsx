import { IconCalendarDue, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import classes from '@/components/documents/line.module.css';
import { useDocuments } from '@/components/documents/use-documents';
import { nextToExpire } from '@/lib/documents/urgency';
import { timeLeftInForce } from '@/lib/dossier/describe-status';

export function NextToExpire({ onOpen }: { onOpen(documentId: string): void }): ReactNode {
  const t = useTexts();
  const document = nextToExpire(useDocuments() ?? []);
  if (!document) return null;
  return (
    <button type="button" className={classes.line} data-tone="grey" onClick={() => onOpen(document.id)}>
      <IconCalendarDue size={15} aria-hidden />
      <span>
        <strong>{t.app.popup.nextToExpire}:</strong> {document.name ?? t.documents.missing.name} ·{' '}
        {timeLeftInForce(document, t)}
      </span>
      <IconChevronRight size={15} aria-hidden />
    </button>
  );
}
