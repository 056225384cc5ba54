import { Group, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useParams } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useDocumentFile } from '@/components/documents/actions/use-document-file';
import { Freshness } from '@/components/documents/summary/freshness';
import { RouteError } from '@/components/failure/route-error';
import { useOwner } from '@/components/session/use-owner';
import { DataTable } from '@/components/table/data-table';
import { TableControls } from '@/components/table/table-controls';
import { useDataTable } from '@/components/table/use-data-table';
import controls from '@/components/todo/row-controls.module.css';
import { useIsWide } from '@/components/ui/use-is-wide';
import type { Version } from '@/lib/documents/document';
import { newestFirst } from '@/lib/documents/in-force';
import { histories } from '@/lib/documents/stored';
import { failureOf } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import { ROUTES } from '@/lib/navigation/routes';
import { ScreenHeading } from '../layout/screen-heading';
import { historyColumns } from './history-columns';

export function HistoryScreen(): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const file = useDocumentFile();
  const { id: documentId = '' } = useParams();
  const history = useStored(histories(owner).entry(documentId));
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['route', owner.sessionId, 'history', documentId],
    queryFn: () => askWorker('viewHistory', { sessionId: owner.sessionId, documentId }).then(() => null),
  });
  const name = history?.name ?? null;
  const rows = useMemo(() => history?.versions.toSorted(newestFirst), [history]);
  const columns = useMemo(() => historyColumns(name, t), [name, t]);
  const table = useDataTable({ name: 'history', rows, columns });
  const wide = useIsWide();
  const failure = error && failureOf(error);
  const refresh = (): void => void refetch();

  if (history === null && failure && !isFetching) {
    return <RouteError failure={failure} what={t.documents.historyFailed} onRetry={refresh} />;
  }
  const nameOf = ({ version }: Version): string =>
    version ? t.documents.versionNumber(version) : t.documents.missing.version;
  return (
    <Stack gap="xs">
      <ScreenHeading backTo={ROUTES.dashboard} />
      <Group gap="xs" justify="flex-end">
        {history && (
          <Freshness fetchedAt={history.fetchedAt} failure={failure} running={isFetching} refresh={refresh} />
        )}
        {wide && <TableControls table={table} />}
      </Group>
      <DataTable
        table={table}
        label={t.documents.versions}
        tools={<TableControls table={table} />}
        nameOf={nameOf}
        headOf={(version) => ({ name: nameOf(version), status: null })}
        menuOf={(version) => (
          <button
            type="button"
            className={controls.tool}
            aria-label={t.documents.actions.downloadOf(nameOf(version))}
            title={t.documents.actions.download}
            onClick={() => file.download(name, version)}
          >
            <IconDownload size={16} aria-hidden />
          </button>
        )}
      />
    </Stack>
  );
}
