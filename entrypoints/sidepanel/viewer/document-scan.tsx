import { Button, Skeleton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { loadFile } from '@/components/files/load-file';
import { ScanViewer } from '@/components/scans/scan-viewer';
import { usePagePictures } from '@/components/scans/use-page-pictures';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import type { Dossier } from '@/lib/dossier/dossier';
import type { Viewed } from '@/lib/dossier/version-to-view';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { ROUTES } from '@/lib/navigation/routes';
import { PrintButton } from './print-button';
import classes from './viewer-screen.module.css';

export function DocumentScan({ document, viewed }: { document: Dossier; viewed: Viewed }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const pictures = usePagePictures();
  const {
    data: scan,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ['route', owner.sessionId, 'file', viewed.id],
    // A draft keeps its id when its file is changed, so each fetch has a key of its own.
    queryFn: async ({ signal }) => ({ key: crypto.randomUUID(), file: await loadFile(owner, viewed.id, signal) }),
  });

  function failed(): ReactNode {
    const failure = failureOf(error);
    const { kept, offlineCopy } = document;
    const actions = (
      <>
        <Button size="xs" variant="default" onClick={() => refetch()}>
          {t.app.tryAgain}
        </Button>
        <AllowAccess failure={failure} onAllowed={refetch} />
        {kept && kept.versionId !== viewed.id && (
          <Button component={Link} replace to={ROUTES.view(document.id, kept.versionId)} size="xs" variant="default">
            {offlineCopy === 'current' ? t.documents.actions.viewInForce : t.offline.viewOld}
          </Button>
        )}
      </>
    );
    return (
      <Notice kind="error" title={t.documents.openFailed} actions={actions}>
        {describeFailure(failure, t)}
      </Notice>
    );
  }

  return (
    <div className={classes.scan}>
      {scan ? (
        <ScanViewer key={scan.key} {...{ scan, pictures }} tools={<PrintButton {...{ scan, pictures }} />} />
      ) : error && !isFetching ? (
        failed()
      ) : (
        <Skeleton height="var(--viewer-height)" role="status" aria-label={t.documents.opening} />
      )}
    </div>
  );
}
