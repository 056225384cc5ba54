import { IconPlus } from '@tabler/icons-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { ListFreshness } from '@/components/documents/summary/list-freshness';
import { SummaryCards } from '@/components/documents/summary/summary-cards';
import { useSync } from '@/components/documents/use-sync';
import { LoadFailure } from '@/components/failure/load-failure';
import { ContractButton } from '@/components/glance/contract-button';
import { useContractLine } from '@/components/glance/use-contract-line';
import { DropToImport } from '@/components/import/drop-to-import';
import { Invitation } from '@/components/import/invitation';
import { OfflineLine } from '@/components/offline/offline-line';
import { useOwner } from '@/components/session/use-owner';
import { TableControls } from '@/components/table/table-controls';
import { useDataTable } from '@/components/table/use-data-table';
import { useTodo } from '@/components/todo/use-todo-list';
import buttons from '@/components/ui/plain-button.module.css';
import { useIsRoomy, useIsWide } from '@/components/ui/use-is-wide';
import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { ROUTES } from '@/lib/navigation/routes';
import { isAtRisk, listRowOf } from '@/lib/todo/list-row';
import { HeaderTools } from '../layout/header-tools';
import { useNavigationMemory } from '../layout/navigation-memory';
import classes from './dashboard.module.css';
import { documentColumns } from './document-columns';
import { DocumentList } from './document-list';
import { ExportButton } from './export/export-button';
import { ActiveFilter, ShowPutAway } from './filter-lines';
import { NotUpdated } from './not-updated';
import { SearchField } from './search-field';
import { useDocumentFilter } from './use-document-filter';
import { useListedRows } from './use-listed-rows';

export function DashboardScreen(): ReactNode {
  const snapshot = useStored(snapshotItem(useOwner()));
  const { failure, running, refresh } = useSync();
  const hasFailed = !snapshot && failure && !running;
  return (
    <div className={classes.dashboard}>
      {hasFailed && <LoadFailure failure={failure} onRetry={refresh} />}
      <Dashboard list={snapshot ? 'stored' : hasFailed ? 'failed' : 'loading'} />
      <DropToImport />
    </div>
  );
}

// Memoised, because every opening starts and ends a sync.
const Dashboard = memo(function Dashboard({ list }: { list: 'stored' | 'loading' | 'failed' }): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const wide = useIsWide();
  const hasRoomInTitle = useIsRoomy();
  const navigate = useNavigate();
  const todo = useTodo();
  const rows = useMemo(() => todo?.rows.map(listRowOf), [todo?.rows]);
  const documents = useMemo(() => rows?.flatMap(({ document }) => document ?? []) ?? [], [rows]);
  const contract = useContractLine(todo?.check ?? null);
  const { visit, status, narrowed, toggleStatus, showAll, search, setSearch, filter } = useDocumentFilter();
  const table = useDataTable({
    name: 'documents',
    rows: list === 'loading' && rows?.length === 0 ? undefined : rows,
    columns: useMemo(() => documentColumns(t), [t]),
    filter,
    memory: useNavigationMemory().table,
  });
  const { openFirst } = useListedRows(table.rows);
  const isOutdated = Boolean(useStored(syncFailureItem(owner))) && list === 'stored' && !hasRoomInTitle;
  const [saysWhy, setSaysWhy] = useState(false);
  if (list === 'failed' && table.isEmpty) return null;

  const isEmpty = table.isEmpty && !table.loading;
  const putAwayCount = documents.filter(({ putAway }) => putAway).length;
  const create = (
    <Link id="create" to={ROUTES.create} className={isEmpty ? buttons.default : buttons.filled}>
      {wide && <IconPlus size={16} aria-hidden />}
      {t.documents.create}
    </Link>
  );
  const tools = (
    <>
      {isOutdated && <NotUpdated label={t.documents.notUpdated} open={saysWhy} onClick={() => setSaysWhy(!saysWhy)} />}
      <TableControls table={table} />
    </>
  );
  const isFreshnessAbove = isOutdated && saysWhy;
  const freshness = (
    <div className={classes.freshness}>
      {!isFreshnessAbove && <ListFreshness />}
      <OfflineLine documents={documents} />
    </div>
  );

  return (
    <>
      <HeaderTools>
        {hasRoomInTitle && freshness}
        {rows && <ExportButton rows={rows} />}
      </HeaderTools>
      {list !== 'failed' && (
        <div className={classes.summary}>
          <SummaryCards selected={status} onSelect={toggleStatus} />
          {contract && <ContractButton line={contract} onClick={() => navigate(contract.route)} />}
        </div>
      )}
      {isEmpty ? (
        <>
          <Invitation />
          <div className={classes.first}>
            <p role="status">
              <strong>{t.table.noData}</strong> {t.documents.firstDocumentHint}
            </p>
            {create}
          </div>
        </>
      ) : (
        <>
          {owner.shared && rows?.some(isAtRisk) && <p className={classes.caution}>{t.outbox.keepOpen}</p>}
          <div className={classes.toolbar}>
            <SearchField key={visit} initialText={search} onSearch={setSearch} onEnter={openFirst} />
            {wide && tools}
            {create}
          </div>
          {isFreshnessAbove && <ListFreshness />}
          {narrowed && <ActiveFilter status={status} onClear={showAll} />}
          <div className={classes.list}>
            <DocumentList table={table} tools={tools} />
          </div>
        </>
      )}
      {putAwayCount > 0 && status !== 'put-away' && (
        <ShowPutAway count={putAwayCount} onShow={() => toggleStatus('put-away')} />
      )}
      {!hasRoomInTitle && freshness}
    </>
  );
});
