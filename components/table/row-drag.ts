import { createContext, use } from 'react';
import type { SortableItem } from '../ui/sortable-list';

type UseSortableItem = (id: string, name: string) => SortableItem;

/** Holds the hook of the dragging code, once that is loaded. Rows are mounted anew when it comes or goes. */
export const RowDragContext = createContext<UseSortableItem | null>(null);

/** Nothing, unless the rows are being reordered. */
export function useRowDrag(id: string, name: string): SortableItem | undefined {
  return use(RowDragContext)?.(id, name);
}
