/** Rows in the order the user dragged them into. A row that they have not placed yet comes first, where it is seen. */
export function inDraggedOrder<Row extends { id: string }>(rows: Row[], order: string[]): Row[] {
  const positions = new Map(order.map((id, position) => [id, position]));
  return rows.toSorted((a, b) => (positions.get(a.id) ?? -1) - (positions.get(b.id) ?? -1));
}

/** Puts the shown rows in their new order, and leaves the rows that a filter hides where they were. */
export function withShownOrder(all: string[], shown: string[]): string[] {
  const isShown = new Set(shown);
  const queue = shown.values();
  return all.map((id) => (isShown.has(id) ? (queue.next().value ?? id) : id));
}
