// What is ticked to begin with.
import type { CalendarDate } from '../dates/calendar-date';
import { expiryOf } from '../documents/document';
import { PARTICULAR_KINDS } from '../pick-lists/kinds';
import { isPrivate } from '../pick-lists/private-papers';
import { isBelow, type Named, named } from '../readiness/requirement';
import type { ExportItem } from './item';
import { isUsable, type Wants } from './wants';

/** A draft may be unfinished, and work that is stuck may be wrong. */
function isTentative({ version, unsent }: ExportItem): boolean {
  return version.verification === 'draft' || unsent?.state.step === 'attention';
}

function isSameKind(a: Named, b: Named): boolean {
  if (!a.kind || a.kind !== b.kind || PARTICULAR_KINDS.includes(a.kind)) return false;
  if (a.words === b.words) return true;
  const isSameGrade = a.kind !== 'competency' || Boolean(a.grade && b.grade);
  return a.isPlain && b.isPlain && isSameGrade && !isBelow(a.grade, b.grade) && !isBelow(b.grade, a.grade);
}

function replaces(newer: ExportItem, older: ExportItem): boolean {
  if (newer === older || isTentative(newer)) return false;
  const [issued, issuedBefore] = [newer.version.issuedDate, older.version.issuedDate];
  if (newer.id === older.id) {
    const isLaterVersion = !newer.inForce && (older.inForce !== null || newer.unsent !== null);
    return isLaterVersion && !(issued && issuedBefore && issued < issuedBefore);
  }
  const [ends, ended] = [expiryOf(newer.version), expiryOf(older.version)];
  if (!ends || !ended) return false;
  const isNewer = issued && issuedBefore && issued !== issuedBefore ? issued > issuedBefore : ends > ended;
  return isNewer && isSameKind(named(newer.name), named(older.name));
}

function newestOf(exportItems: ExportItem[]): ExportItem[] {
  return exportItems.filter((one) => !exportItems.some((other) => replaces(other, one)));
}

/** The newest of each certificate that the job requires. `wants` is null when the job is not known. */
export function preselected(exportItems: ExportItem[], wants: Wants | null, today: CalendarDate): ExportItem[] {
  const usable = exportItems.filter((exportItem) => isUsable(exportItem, today));
  if (!wants) return newestOf(usable.filter(({ name }) => !isPrivate(name ?? '')));

  const ticked = wants.flatMap(({ finding: { held, question }, fits }) => {
    const rows = question?.kind === 'which' ? question.choices.map((choice) => choice.held) : [held];
    const own = usable.filter(({ id }) => rows.some((row) => row?.document.id === id));
    // The check has chosen among the verified ones. A higher certificate that is not verified only fills a gap.
    const others = usable.filter((one) => !one.inForce && !own.includes(one) && fits.has(one));
    const direct = [...own, ...others.filter((one) => fits.get(one) !== 'covers')];
    return newestOf(direct.length > 0 ? direct : others);
  });
  return exportItems.filter((exportItem) => ticked.includes(exportItem));
}
