// What the popup and the panel draw before the app has loaded. It is all in words already, so drawing it takes no rule.
import { localDate } from '../dates/calendar-date';
import { type CountsInWords, describeCounts } from '../documents/describe-counts';
import type { Counts } from '../documents/document';
import type { Check } from '../readiness/check';
import { inDraggedOrder, inGroups, withPinned } from '../table/row-order';
import type { TablePreferences } from '../table/stored';
import type { Texts } from '../texts/catalogue';
import type { Language } from '../texts/languages';
import { describeRow, type RowInWords } from '../todo/describe-row';
import { canExport, describeGroup, isAtRisk, isUsuallyShown, type ListRow, listRowOf, opens } from '../todo/list-row';
import { type PopupTodo, popupTodo } from '../todo/popup-todo';
import type { TodoRow } from '../todo/row';
import { type ContractLine, contractLine, signOffLine } from './lines';
import { dayOf } from './stored';

/** A label is null for a control that the row does not have. */
export interface GlanceRow extends RowInWords {
  detailsLabel: string | null;
  menuLabel: string | null;
}

type Always =
  'app' | 'openPanel' | 'dashboard' | 'toggleSidebar' | 'list' | 'search' | 'searchShort' | 'create' | 'view';

export interface Glance {
  /** It is drawn only on this day, and before this moment if there is one. */
  day: string;
  until: number | null;
  language: Language;
  /** The panel then keeps room for the bar that says whose session it is. */
  shared: boolean;
  words: Record<Always, string> & Record<'export' | 'notUpdated' | 'keepOpen', string | null>;
  counts: CountsInWords;
  contract: ContractLine | null;
  popup: PopupTodo;
  groups: { heading: string; rows: GlanceRow[] }[];
  /** How many rows the first page has besides. */
  moreRows: number;
}

export interface GlanceSources extends Pick<Glance, 'until'> {
  shared: boolean;
  /** The last refresh failed. */
  hasFailed: boolean;
  counts: Counts;
  rows: TodoRow[];
  check: Check | null;
  /** The contract's sign-off day has passed. */
  hasEnded: boolean;
  preferences: TablePreferences;
}

/** More than a panel shows without scrolling. */
const MOST_ROWS = 10;

function rowOf(row: TodoRow, t: Texts): GlanceRow {
  const words = describeRow(row, t);
  return {
    ...words,
    detailsLabel: opens(row) ? t.table.details(words.name) : null,
    menuLabel: row.document && t.documents.actions.menu(words.name),
  };
}

/** Only usual, closed rows are drawn early. A list of one row starts open, and a missing name is in italics. */
function drawnOf(page: ListRow[], { hidden }: TablePreferences): ListRow[] {
  if (page.length === 1 || hidden.includes('name') || hidden.includes('status')) return [];
  const nameless = page.findIndex(({ document }) => document?.name === null);
  return page.slice(0, nameless < 0 ? MOST_ROWS : Math.min(nameless, MOST_ROWS));
}

/** Null for an empty list, whose dashboard is the drop zone. */
export function glanceOf(sources: GlanceSources, now: number, t: Texts): Glance | null {
  const { rows, check, counts, preferences, shared, until, hasFailed } = sources;
  if (rows.length === 0) return null;
  const listed = inDraggedOrder(rows.map(listRowOf), preferences).filter(isUsuallyShown);
  const page = withPinned(listed.filter(({ pinned }) => !pinned).slice(0, preferences.pageSize), listed);
  const drawn = drawnOf(page, preferences);
  return {
    day: dayOf(now),
    until,
    language: t.language,
    shared,
    words: {
      app: t.app.name,
      openPanel: t.app.popup.openPanel,
      dashboard: t.app.titles.dashboard,
      toggleSidebar: t.app.toggleSidebar,
      list: t.documents.list,
      search: t.documents.search,
      searchShort: t.documents.searchShort,
      create: t.documents.create,
      view: t.table.view,
      export: canExport(rows) ? t.exporting.title : null,
      notUpdated: hasFailed ? t.documents.notUpdated : null,
      keepOpen: shared && rows.some(isAtRisk) ? t.outbox.keepOpen : null,
    },
    counts: describeCounts(counts, t),
    contract: sources.hasEnded ? signOffLine(t) : contractLine(check, localDate(now), t),
    popup: popupTodo(rows, shared, t),
    groups: inGroups(drawn).map(([group, members]) => ({
      heading: describeGroup(group, listed, t),
      rows: members.map((row) => rowOf(row, t)),
    })),
    moreRows: page.length - drawn.length,
  };
}
