import { IconChevronLeft, IconChevronRight, IconChevronsLeft, IconChevronsRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PAGE_SIZES } from '@/lib/table/stored';
import { useTexts } from '../data/use-texts';
import controls from '../todo/row-controls.module.css';
import classes from './data-table.module.css';
import type { DataTableState } from './use-data-table';

export function Pager<Row>({ table, onPage }: { table: DataTableState<Row>; onPage(index: number): void }): ReactNode {
  const words = useTexts().table;
  const { pageIndex, pageCount, pageSize } = table;
  const steps = [
    { label: words.firstPage, Icon: IconChevronsLeft, to: 0 },
    { label: words.previousPage, Icon: IconChevronLeft, to: Math.max(0, pageIndex - 1) },
    { label: words.nextPage, Icon: IconChevronRight, to: Math.min(pageCount - 1, pageIndex + 1) },
    { label: words.lastPage, Icon: IconChevronsRight, to: pageCount - 1 },
  ];
  return (
    <nav className={classes.pager} aria-label={words.pagination}>
      <label>
        {words.rowsPerPage}
        <select
          value={pageSize}
          onChange={(event) => table.setPageSize(PAGE_SIZES[event.currentTarget.selectedIndex] ?? pageSize)}
        >
          {PAGE_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      <div>
        <span aria-live="polite">{words.page(pageIndex + 1, pageCount)}</span>
        {steps.map(({ label, Icon, to }) => (
          <button
            key={label}
            type="button"
            className={controls.tool}
            aria-label={label}
            disabled={to === pageIndex}
            onClick={() => onPage(to)}
          >
            <Icon size={16} aria-hidden />
          </button>
        ))}
      </div>
    </nav>
  );
}
