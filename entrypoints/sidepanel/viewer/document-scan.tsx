import { Button, Skeleton } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useDocumentFile } from '@/components/documents/actions/use-document-file';
import { AllowAccess } from '@/components/failure/allow-access';
import { ScanViewer, Tool } from '@/components/scans/scan-viewer';
import type { KeyedFile, PagePictures } from '@/components/scans/use-page-pictures';
import { Notice } from '@/components/ui/notice';
import { isUnsentId } from '@/lib/dossier/version-to-view';
import { failureOf } from '@/lib/failure/failure';
import { describeMissingFile, isLinkDown } from '@/lib/offline/describe-missing-file';
import { PrintButton } from './print-button';

interface DocumentScanProps {
  versionId: string;
  loading: UseQueryResult<KeyedFile>;
  pictures: PagePictures;
}

export function DocumentScan({ versionId, loading, pictures }: DocumentScanProps): ReactNode {
  const t = useTexts();
  const { openInTab } = useDocumentFile();
  const { data: scan, error, isFetching, refetch } = loading;
  const isOnServer = !isUnsentId(versionId);
  if (scan) {
    const tools = (
      <>
        <PrintButton {...{ scan, pictures }} />
        {isOnServer && <Tool Icon={IconExternalLink} label={t.viewer.openInTab} onClick={() => openInTab(versionId)} />}
      </>
    );
    return <ScanViewer key={scan.key} {...{ scan, pictures, tools }} />;
  }
  if (!error || isFetching)
    return <Skeleton height="var(--viewer-height)" role="status" aria-label={t.documents.opening} />;

  const failure = failureOf(error);
  const actions = (
    <>
      <Button size="xs" variant="default" onClick={() => refetch()}>
        {t.app.tryAgain}
      </Button>
      <AllowAccess failure={failure} onAllowed={refetch} />
      {/* The browser can open a host that the extension may not reach, and a type that it cannot draw. */}
      {(failure.kind === 'no-access' || failure.kind === 'not-a-document') && (
        <Button size="xs" variant="default" onClick={() => openInTab(versionId)}>
          {t.viewer.openInTab}
        </Button>
      )}
    </>
  );
  const isDown = isLinkDown(failure);
  return (
    <Notice kind={isDown ? 'warning' : 'error'} title={isDown ? undefined : t.documents.openFailed} actions={actions}>
      {describeMissingFile(failure, t)}
    </Notice>
  );
}
