import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Pill } from '@/components/documents/status/status-parts';
import type { PaperInWords } from '@/lib/dossier/describe-paper';
import { CopyValue } from './copy-value';
import classes from './paper-card.module.css';

/** More characters than this are set smaller, to stay on one line. */
const LONG_NUMBER = 18;

interface PaperCardProps {
  name: string;
  number: string | null;
  words: PaperInWords;
}

/** What an inspector asks first. Only a certificate that is valid today gets the filled card. */
export function PaperCard({ name, number, words: { isValid, expiry, badge } }: PaperCardProps): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.card} data-valid={isValid}>
      <h2>{name}</h2>
      <div className={classes.line}>
        {number ? (
          <span className={classes.number} data-long={number.length > LONG_NUMBER}>
            {number}
          </span>
        ) : (
          t.documents.missing.number
        )}
        {number && <CopyValue value={number} name={t.documents.columns.number} />}
      </div>
      <div className={classes.validity}>
        {expiry && (
          <span>
            {expiry.label} <strong>{expiry.date}</strong>
          </span>
        )}
        <Pill badge={badge} />
      </div>
    </div>
  );
}
