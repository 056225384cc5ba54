import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { orMissing } from '@/components/documents/or-missing';
import { formatDate } from '@/lib/dates/format-date';
import { expiryOf, type Version } from '@/lib/documents/document';
import { CopyValue } from './copy-value';
import classes from './viewer-screen.module.css';

/** Each can be copied, for an agent's form. */
export function PaperFacts({ version }: { version: Version }): ReactNode {
  const t = useTexts();
  const expiry = expiryOf(version);
  const facts = [
    ['issuedDate', version.issuedDate && formatDate(version.issuedDate, t)],
    ['expiryDate', expiry && formatDate(expiry, t)],
    ['issuer', version.issuer],
    ['place', version.place],
  ] as const;
  return (
    <section className={classes.facts}>
      <h3>{t.viewer.details}</h3>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{t.documents.columns[name]}</dt>
            <dd>
              {orMissing(value, t.documents.missing[name])}
              {value && <CopyValue value={value} name={t.documents.columns[name]} />}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
