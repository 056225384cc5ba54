import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function SortIcon({ sorted }: { sorted: 'asc' | 'desc' | false }): ReactNode {
  const Icon = sorted === 'asc' ? IconArrowUp : sorted === 'desc' ? IconArrowDown : IconSelector;
  return <Icon size={13} aria-hidden />;
}
