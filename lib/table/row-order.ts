import type { TablePreferences } from './stored';

export interface ListedRow {
  id: string;
  /** Rows of one group stand together, and are dragged only within it. */
  group?: string;
  /** A dragged place holds while this stays the same. */
  standing?: string;
  /** It is on the first page wherever it falls, and takes no other row's room. */
  pinned?: boolean;
}

type DraggedOrder = Pick<TablePreferences, 'order' | 'placedAs'>;

export function inGroups<Row extends ListedRow>(rows: Row[]): [group: Row['group'], rows: Row[]][] {
  const groups = new Set(rows.map((row): Row['group'] => row.group));
  return [...groups].map((group) => [group, rows.filter((row) => row.group === group)]);
}

/** A row that the user has not placed, or not as it stands now, comes first in its group, where it is seen. */
export function inDraggedOrder<Row extends ListedRow>(rows: Row[], { order, placedAs }: DraggedOrder): Row[] {
  if (order.length === 0) return rows;
  const positions = new Map(order.map((id, position) => [id, position]));
  const positionOf = ({ id, standing }: Row): number =>
    (placedAs?.[id] ?? standing) === standing ? (positions.get(id) ?? -1) : -1;
  return inGroups(rows).flatMap(([, members]) => members.toSorted((a, b) => positionOf(a) - positionOf(b)));
}

/** Only the moved row's group is ordered. The rows that a filter hides stay where they were. */
export function withMoved<Row extends ListedRow>(
  stored: DraggedOrder,
  rows: { all: Row[]; shown: Row[] },
  id: string,
  toPlaceOf: string,
): DraggedOrder {
  const moved = rows.shown.find((row) => row.id === id);
  if (!moved) return stored;
  const isInGroup = ({ group }: Row): boolean => group === moved.group;
  const to = rows.shown.findIndex((row) => row.id === toPlaceOf);
  const shown = rows.shown.filter((row) => row !== moved).toSpliced(to, 0, moved);
  const queue = shown.filter(isInGroup).values();
  const isShown = new Set(shown);
  const placed = rows.all.filter(isInGroup).map((row) => (isShown.has(row) ? (queue.next().value ?? row) : row));
  const standings = placed.flatMap((row) => (row.standing ? [[row.id, row.standing] as const] : []));
  return {
    order: [...new Set([...placed.map((row) => row.id), ...stored.order])],
    placedAs: { ...stored.placedAs, ...Object.fromEntries(standings) },
  };
}

/** The first page's rows, with every pinned row in its place among them. */
export function withPinned<Row extends ListedRow>(firstPage: Row[], all: Row[]): Row[] {
  const isOnPage = new Set(firstPage);
  return all.filter((row) => row.pinned || isOnPage.has(row));
}
