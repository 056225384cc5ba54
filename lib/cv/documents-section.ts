import { expiryOf } from '../documents/document';
import { oneLine } from '../input/one-line';
import { plainWords } from '../pick-lists/kinds';
import { kindOfName } from '../readiness/plain-names';
import { en } from '../texts/catalogue';
import { cvPage as words } from '../texts/en/cv-page';
import { type CvRow, type CvSection, tableDate, tableOf } from './cv';
import { inAgentsOrder } from './groups';
import type { ListedPaper } from './papers';

const ENGLISH_NAMES = new Map(Object.entries(en.job.documents));

/** The employer's name stays, since it may give a grade. One with no English in it gets the English name first. */
function nameInEnglish(name: string): string {
  const { kind, isPlain } = kindOfName(name);
  const english = kind && isPlain && ENGLISH_NAMES.get(kind);
  if (!english) return name;
  const own = plainWords(name).split(' ');
  const hasEnglish = plainWords(english)
    .split(' ')
    .some((word) => own.includes(word));
  return hasEnglish ? name : `${english} – ${name}`;
}

function rowOf({ name, group, version, isPermanent, caveats }: ListedPaper, withNumbers: boolean): CvRow {
  const { number, issuer, issuedDate } = version;
  const expiry = expiryOf(version);
  return {
    cells: [
      nameInEnglish(name),
      (withNumbers && number) || '',
      issuer ?? '',
      issuedDate ? tableDate(issuedDate) : '',
      isPermanent ? words.noExpiry : expiry ? tableDate(expiry) : '',
    ].map(oneLine),
    warning: caveats.map((caveat) => words.caveats[caveat]).join(' · '),
    group: words.groups[group],
  };
}

export function documentsSection(papers: ListedPaper[], withNumbers: boolean): CvSection {
  const headings = words.documentColumns;
  const rows = papers.toSorted((a, b) => inAgentsOrder(a.name, b.name)).map((paper) => rowOf(paper, withNumbers));
  const columns = [
    { heading: headings.name },
    { heading: headings.number },
    { heading: headings.issuer },
    { heading: headings.issued, isWhole: true },
    { heading: headings.expires, isWhole: true },
  ];
  return {
    title: words.documents,
    tables: [tableOf(columns, rows)],
    note: papers.some(({ caveats }) => caveats.includes('unverified')) ? words.unverifiedNote : undefined,
  };
}
