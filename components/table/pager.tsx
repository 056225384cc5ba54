import { ActionIcon, Group, NativeSelect, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconChevronsLeft, IconChevronsRight } from '@tabler/icons-react';
import { type ReactNode, useId } from 'react';
import { PAGE_SIZES, type TablePreferences } from '@/lib/table/stored';
import { useTexts } from '../data/use-texts';
import type { DataTableState } from './use-data-table';

type PageSize = TablePreferences['pageSize'];

interface PagerProps<Row> {
  table: DataTableState<Row>;
  pageSize: PageSize;
  onPage(index: number): void;
  onPageSize(size: PageSize): void;
}

export function Pager<Row>({
  table: { pageIndex, pageCount },
  onPage,
  pageSize,
  onPageSize,
}: PagerProps<Row>): ReactNode {
  const words = useTexts().table;
  const selectId = useId();
  const steps = [
    { label: words.firstPage, Icon: IconChevronsLeft, to: 0 },
    { label: words.previousPage, Icon: IconChevronLeft, to: Math.max(0, pageIndex - 1) },
    { label: words.nextPage, Icon: IconChevronRight, to: Math.min(pageCount - 1, pageIndex + 1) },
    { label: words.lastPage, Icon: IconChevronsRight, to: pageCount - 1 },
  ];
  return (
    <Group component="nav" aria-label={words.pagination} justify="space-between" gap="xs" mt={2}>
      <Group gap={4}>
        {steps.map(({ label, Icon, to }) => (
          <ActionIcon
            key={label}
            variant="default"
            size={30}
            aria-label={label}
            disabled={to === pageIndex}
            onClick={() => onPage(to)}
          >
            <Icon size={16} aria-hidden />
          </ActionIcon>
        ))}
        <Text size="xs" ml={6} aria-live="polite">
          {words.page(pageIndex + 1, pageCount)}
        </Text>
      </Group>
      <Group gap="xs">
        <Text component="label" htmlFor={selectId} size="xs">
          {words.rowsPerPage}
        </Text>
        <NativeSelect
          id={selectId}
          size="xs"
          data={PAGE_SIZES.map(String)}
          value={pageSize}
          onChange={(event) => onPageSize(PAGE_SIZES[event.currentTarget.selectedIndex] ?? pageSize)}
        />
      </Group>
    </Group>
  );
}
