import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { type RowStatus, StatusPhrase } from '@/components/todo/status-phrase';
import { useTodoList } from '@/components/todo/use-todo-list';
import { describePaper, type PaperInWords } from '@/lib/dossier/describe-paper';
import { type Paper, unsentFileOf } from '@/lib/dossier/version-to-view';
import { ROUTES } from '@/lib/navigation/routes';
import type { Texts } from '@/lib/texts/catalogue';
import { describeRow } from '@/lib/todo/describe-row';
import type { TodoRow } from '@/lib/todo/row';
import type { Subject } from './use-subject';
import classes from './viewer-screen.module.css';

function statusOf({ version, unsent }: Paper, words: PaperInWords, row: TodoRow | undefined, t: Texts): RowStatus {
  const { isValid, badge, standing: phrase } = words;
  if (isValid) return { phrase, tone: 'green', icon: 'check' };
  if (unsent) return { phrase, tone: 'grey', icon: unsent.state.step === 'held' ? 'scheduled' : 'upload' };
  if (version.verification === 'draft') return { phrase, tone: 'grey', icon: 'draft' };
  if (version.verification === 'waiting') {
    const dates = row?.reason.kind === 'waiting' && row.reason.review && describeRow(row, t).detail;
    return { phrase: dates || phrase, tone: 'grey', icon: 'waiting' };
  }
  const isVoid = version.verification === 'rejected' || (badge.kind === 'status' && badge.status === 'expired');
  return isVoid ? { phrase, tone: 'red', icon: 'alert' } : { phrase, tone: 'yellow', icon: 'question' };
}

export function VersionList({
  subject: { id, document, papers },
  shown,
}: {
  subject: Subject;
  shown: Paper;
}): ReactNode {
  const t = useTexts();
  const row = useTodoList()?.find((other) => other.id === id);
  return (
    <section className={classes.versions}>
      <h3>{t.documents.versions}</h3>
      <ul aria-label={t.documents.versions}>
        {papers.map((paper) => {
          const versionId = paper.version.id;
          const words = describePaper(paper, document, t);
          const isHere = unsentFileOf(paper) !== null || document?.kept.includes(versionId);
          return (
            <li key={versionId}>
              <Link replace to={ROUTES.view(id, versionId)} aria-current={paper === shown}>
                <strong>{words.title}</strong>
                <StatusPhrase status={statusOf(paper, words, row, t)} />
                <small>{isHere ? t.viewer.opensWithNoLink : t.viewer.needsLink}</small>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
