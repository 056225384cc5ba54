import { Group, Skeleton, Stack } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useDocuments } from '@/components/documents/use-documents';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { RouteError } from '@/components/failure/route-error';
import { Tool } from '@/components/scans/scan-viewer';
import { useOwner } from '@/components/session/use-owner';
import { mostUrgentFirst } from '@/lib/documents/urgency';
import { stillHeld } from '@/lib/dossier/put-away';
import { versionToView } from '@/lib/dossier/version-to-view';
import { ROUTES } from '@/lib/navigation/routes';
import { inDraggedOrder } from '@/lib/table/row-order';
import { tablePreferenceItems } from '@/lib/table/stored';
import { ScreenHeading } from '../layout/screen-heading';
import { DocumentDetails } from './document-details';
import { DocumentScan } from './document-scan';
import classes from './viewer-screen.module.css';

export function ViewerScreen(): ReactNode {
  const t = useTexts();
  const sync = useSync();
  const navigate = useNavigate();
  const { id } = useParams();
  const [query] = useSearchParams();
  const documents = useDocuments();
  const order = useStored(tablePreferenceItems.documents(useOwner()))?.order ?? [];
  if (!documents) {
    return sync.failure && !sync.running ? (
      <LoadFailure failure={sync.failure} onRetry={sync.refresh} />
    ) : (
      <Skeleton height={320} />
    );
  }
  const document = documents.find((other) => other.id === id);
  const viewed = document && versionToView(document, query.get('version'));
  if (!document || !viewed) return <RouteError failure={{ kind: 'not-found' }} onRetry={sync.refresh} />;

  // In the dashboard's order. Each step takes the place of the last, so that Back leads to the list.
  const all = inDraggedOrder(mostUrgentFirst(stillHeld(documents)), order).filter(({ latest }) => latest);
  const position = all.indexOf(document);
  const stepTo = (other: { id: string } | undefined): (() => void) | false =>
    other !== undefined && (() => navigate(ROUTES.view(other.id), { replace: true }));
  return (
    <Stack gap="xs" className={classes.screen}>
      <Group justify="space-between" gap={4} wrap="nowrap">
        <ScreenHeading backTo={ROUTES.dashboard}>{document.name ?? t.documents.missing.name}</ScreenHeading>
        <Group gap={0} wrap="nowrap">
          <Tool Icon={IconChevronLeft} label={t.viewer.previousDocument} onClick={stepTo(all[position - 1])} />
          <Tool Icon={IconChevronRight} label={t.viewer.nextDocument} onClick={stepTo(all[position + 1])} />
        </Group>
      </Group>
      <div className={classes.columns}>
        <DocumentDetails document={document} viewed={viewed} />
        <DocumentScan document={document} viewed={viewed} />
      </div>
    </Stack>
  );
}
