import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { RowMenu } from '@/components/documents/actions/row-menu';
import { useDocuments } from '@/components/documents/use-documents';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { RouteError } from '@/components/failure/route-error';
import { isUnsentId, versionToView } from '@/lib/dossier/version-to-view';
import { ROUTES } from '@/lib/navigation/routes';
import { HeaderTools } from '../layout/header-tools';
import { ScreenHeading } from '../layout/screen-heading';
import { DocumentSteps } from './document-steps';
import { PaperView } from './paper-view';
import { useCloseWithSession } from './show-window';
import { useSubject } from './use-subject';
import classes from './viewer-screen.module.css';

export function ViewerScreen(): ReactNode {
  const sync = useSync();
  const { id = '' } = useParams();
  const [query] = useSearchParams();
  const documents = useDocuments();
  const subject = useSubject(id, documents ?? []);
  useCloseWithSession();
  if (subject === undefined || (!subject && !documents)) {
    return sync.failure && !sync.running && !documents ? (
      <LoadFailure failure={sync.failure} onRetry={sync.refresh} />
    ) : (
      <Skeleton height={320} />
    );
  }
  const paper = subject && versionToView(subject.papers, subject.document?.inForce ?? null, query.get('version'));
  // Once it has arrived, it is a row of the list.
  if (!paper && isUnsentId(id)) return <Navigate replace to={ROUTES.home} />;
  if (!subject || !paper) return <RouteError failure={{ kind: 'not-found' }} onRetry={sync.refresh} />;

  return (
    <div className={classes.screen}>
      <ScreenHeading backTo={ROUTES.dashboard} />
      {subject.document && (
        <HeaderTools>
          <DocumentSteps id={id} documents={documents ?? []} />
          <RowMenu key={id} document={subject.document} />
        </HeaderTools>
      )}
      <PaperView {...{ subject, paper }} />
    </div>
  );
}
