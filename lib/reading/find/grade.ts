// The department and grade of a certificate of competency.
import { type Grade, ROMAN_LEVELS } from '../../pick-lists/kinds';
import { fold } from '../../typing/search';
import type { TextLine } from './text';

const DEPARTMENT = '(?<![a-z])a[nt]t|(?:nautika|teknika) ?tingkat|(?:deck|engineer(?:ing)?) ?(?:officer)? ?class';
const PRINTED_GRADE = new RegExp(`(${DEPARTMENT})[ .-]*([il1|]v|v|[il1|]{1,3}|[2-5])(?![a-z\\d])`, 'g');

export interface ReadGrade extends Grade {
  /** Recognition drops a stroke of II or III more often than it adds one. */
  mayLackStroke: boolean;
}

export function printedGrades(lines: TextLine[]): ReadGrade[] {
  return lines.flatMap(({ text, confidence }) =>
    [...fold(text).matchAll(PRINTED_GRADE)].map(([, department = '', figure = '']): ReadGrade => {
      const roman = figure.replace(/[l1|]/g, 'i');
      return {
        department: /ant|nautika|deck/.test(department) ? 'deck' : 'engine',
        level: ROMAN_LEVELS.indexOf(roman) + 1 || Number(figure),
        mayLackStroke: confidence < 1 && /^ii?$/.test(roman),
      };
    }),
  );
}

export const isSameGrade = (a: Grade, b: Grade): boolean => a.department === b.department && a.level === b.level;

/** One grade if the scan leaves no doubt, and otherwise each that it could be. */
export function possibleGrades(lines: TextLine[], hinted: Grade | null): Grade[] {
  const read = printedGrades(lines);
  const [only] = read;
  if (only && read.length === 1 && only.mayLackStroke && !(hinted && isSameGrade(hinted, only))) {
    return [only, { ...only, level: only.level + 1 }];
  }
  return read.filter((grade, index) => read.findIndex((other) => isSameGrade(grade, other)) === index);
}
