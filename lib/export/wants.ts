// What the job requires, set against the files that can be handed over.
import type { CalendarDate } from '../dates/calendar-date';
import type { Plan } from '../readiness/contract';
import type { Finding } from '../readiness/finding';
import { type Fit, fitOf, gradeNeeded, isBelow, named } from '../readiness/requirement';
import { type ExportItem, hasItemExpired } from './item';

export interface CheckedJob {
  rank: string;
  findings: Finding[];
  picked: Plan['picked'];
}

/** For each requirement, the files that are of its kind and grade, whatever their dates. */
export type Wants = { finding: Finding; fits: Map<ExportItem, Fit> }[];

export interface Lack {
  finding: Finding;
  reason: 'missing' | 'expired' | 'rejected' | 'belowGrade' | 'notTicked';
}

export function isUsable(exportItem: ExportItem, today: CalendarDate): boolean {
  return !hasItemExpired(exportItem, today) && exportItem.version.verification !== 'rejected';
}

export function wantsOf(exportItems: ExportItem[], { rank, findings, picked }: CheckedJob): Wants {
  const all = exportItems.map((exportItem) => ({
    ...named(exportItem.name, exportItem.typeId),
    id: exportItem.id,
    exportItem,
  }));
  return findings.flatMap((finding) => {
    const { requirement } = finding;
    if (!requirement) return [];
    const fits = new Map<ExportItem, Fit>();
    for (const one of all) {
      const fit = fitOf(requirement, one, rank, picked[requirement.key]);
      if (fit && !isBelow(one.grade, gradeNeeded(requirement, one, rank))) fits.set(one.exportItem, fit);
    }
    return { finding, fits };
  });
}

/** The requirements that are not waived, and that no valid file among the chosen meets. */
export function lacksOf(wants: Wants, chosen: ExportItem[], today: CalendarDate): Lack[] {
  return wants.flatMap(({ finding, fits }): Lack | [] => {
    const { section, held, isConfirmed } = finding;
    // Once the user has said which endorsement or visa counts, the other verified ones do not.
    const files = [...fits.keys()].filter(({ id, inForce }) => !isConfirmed || !inForce || id === held?.document.id);
    const usable = files.filter((file) => isUsable(file, today));
    if (section === 'waived' || usable.some((file) => chosen.includes(file))) return [];
    if (usable.length > 0) return { finding, reason: 'notTicked' };
    if (files.length === 0) return { finding, reason: held?.belowGrade ? 'belowGrade' : 'missing' };
    return { finding, reason: files.some((file) => hasItemExpired(file, today)) ? 'expired' : 'rejected' };
  });
}
