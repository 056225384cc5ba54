import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { describePaper } from '@/lib/dossier/describe-paper';
import { type Paper, unsentFileOf } from '@/lib/dossier/version-to-view';
import { ROUTES } from '@/lib/navigation/routes';
import type { Subject } from './use-subject';
import classes from './viewer-screen.module.css';

export function VersionList({
  subject: { id, document, papers },
  shown,
}: {
  subject: Subject;
  shown: Paper;
}): ReactNode {
  const t = useTexts();
  const words = t.viewer;
  return (
    <section className={classes.versions}>
      <h3>{t.documents.versions}</h3>
      <ul aria-label={t.documents.versions}>
        {papers.map((paper) => {
          const versionId = paper.version.id;
          const { title, standing } = describePaper(paper, document, t);
          const isHere = unsentFileOf(paper) !== null || document?.kept.includes(versionId);
          return (
            <li key={versionId}>
              <Link replace to={ROUTES.view(id, versionId)} aria-current={paper === shown}>
                <strong>{title}</strong>
                <span>
                  {standing} · {isHere ? words.opensWithNoLink : words.needsLink}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
