// What the CV says. It is in English whatever the user's language, since agents abroad read it.
import type { CalendarDate } from '../dates/calendar-date';
import { formatDate } from '../dates/format-date';
import { oneLine } from '../input/one-line';
import { describeWrittenRank } from '../sea-service/describe-service';
import type { Voyage } from '../sea-service/voyage';
import { en } from '../texts/catalogue';
import { cvPage as words } from '../texts/en/cv-page';
import { type Cv, type CvSection, tableOf } from './cv';
import type { DetailField, PersonalDetails } from './details';
import { documentsSection } from './documents-section';
import { withoutNik } from './nik';
import type { CvPapers, ListedPaper } from './papers';
import { serviceSections } from './service-sections';
import { type DateField, readPersonalDate } from './typed-details';

export interface CvSource {
  details: PersonalDetails;
  papers: CvPapers;
  voyages: Voyage[];
  today: CalendarDate;
}

export interface CvOptions {
  /** Leaves out the documents' numbers, the contact details, and the date and place of birth. */
  isForJobBoard: boolean;
  /** Lists the documents that are expired or unverified, and marks them. */
  listsCaveats: boolean;
}

export const USUAL_OPTIONS: CvOptions = { isForJobBoard: false, listsCaveats: true };

export function listedWith({ listsCaveats }: CvOptions, { listed }: CvPapers): ListedPaper[] {
  return listed.filter(({ caveats }) => listsCaveats || caveats.length === 0);
}

/** With no photo yet, since that has to be fetched and drawn. */
export function cvContents({ details, papers, voyages, today }: CvSource, options: CvOptions): Cv {
  const { isForJobBoard } = options;
  const linesOf = (field: DetailField): string[] =>
    withoutNik(details[field] ?? '', papers.secrets)
      .split('\n')
      .flatMap((line) => oneLine(line) || []);
  const text = (field: DetailField): string => linesOf(field).join(', ');
  const dateText = (field: DateField): string => {
    const date = readPersonalDate(field, text(field), today, en).value;
    return date ? formatDate(date, en) : text(field);
  };

  const name = text('name');
  const contacts = [[text('phone'), text('email')].filter(Boolean).join('  ·  '), text('address')];
  const sections: CvSection[] = [
    factsSection([
      [words.birthDate, isForJobBoard ? '' : dateText('birthDate')],
      [words.birthPlace, isForJobBoard ? '' : text('birthPlace')],
      [words.nationality, text('nationality')],
      [words.languages, text('languages')],
    ]),
    {
      title: words.education,
      tables: [{ columns: [{ heading: '' }], rows: linesOf('education').map((line) => ({ cells: [line] })) }],
    },
    documentsSection(listedWith(options, papers), !isForJobBoard),
    ...serviceSections(voyages, today),
  ];
  const title = [words.title, name].filter(Boolean).join(' - ');
  return {
    holder: name || null,
    rank: describeWrittenRank(text('rank'), en),
    availability: text('availableFrom') && words.available(dateText('availableFrom')),
    contacts: isForJobBoard ? [] : contacts.filter(Boolean),
    photo: null,
    sections: sections.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0)),
    title,
    foot: [name, words.title, formatDate(today, en)].filter(Boolean).join(' · '),
  };
}

/** In two columns. */
function factsSection(facts: [label: string, value: string][]): CvSection {
  const rows = facts.filter(([, value]) => value).map((cells) => ({ cells }));
  const half = Math.ceil(rows.length / 2);
  return {
    title: words.personal,
    tables: [rows.slice(0, half), rows.slice(half)].map((part) =>
      tableOf([{ heading: '', look: 'quiet', isWhole: true }, { heading: '' }], part),
    ),
  };
}
