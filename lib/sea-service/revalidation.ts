// Whether service will revalidate a certificate on the day that it expires, after STCW section A-I/11.
import { max } from 'date-fns';
import { type CalendarDate, IN_UTC, LAST_DATE, plusDays, plusMonths, utcDate } from '../dates/calendar-date';
import { expiryInForce, type Standing } from '../documents/standing';
import { DAYS_PER_MONTH, type Service, type Span, serviceOf, within } from './counting';
import { countsTowards, type Doubt, isOfficer, isTankerKind, type Need, needOf, type Stint } from './qualifying';
import { roleOf } from './ranks';

interface Rule {
  months: number;
  inLastMonths: number;
}

/** Any one of a certificate's rules suffices. */
const COMPETENCY_RULES: Rule[] = [
  { months: 12, inLastMonths: 60 },
  { months: 3, inLastMonths: 6 },
];
const TANKER_RULES: Rule[] = [{ months: 3, inLastMonths: 60 }];

export type Shortfall = Pick<Service, 'months' | 'days'>;

export interface Tally extends Rule {
  from: CalendarDate;
  served: Service;
  /** Null if the rule is met. */
  lacking: Shortfall | null;
  /** Null if the planned service adds nothing. */
  withPlan: { served: Service; lacking: Shortfall | null } | null;
}

export interface Revalidation {
  id: string;
  name: string;
  expiry: CalendarDate;
  need: Need;
  /** `unclear` would be enough if the doubtful service counted. `too-late` lacks more than there are days left. */
  verdict: 'enough' | 'with-plan' | 'unclear' | 'lacking' | 'too-late';
  tallies: Tally[];
  /** Service that is left out because the record does not tell whether it counts. */
  doubtful: { service: Service; doubts: Doubt[] } | null;
}

export interface ServiceRecord {
  voyages: Stint[];
  planned: Stint[];
}

/** For each certificate in force that service can revalidate, the soonest to expire first. */
export function revalidationsOf(documents: Standing[], record: ServiceRecord, today: CalendarDate): Revalidation[] {
  if (record.voyages.length === 0) return [];
  const certificates = documents.flatMap((document) => {
    const { id, name, validity } = document;
    const expiry = expiryInForce(document);
    const need = name && needOf(name);
    const isInForce = expiry && expiry >= today && expiry < LAST_DATE && validity !== 'expired';
    return need && isInForce ? [{ id, name, expiry, need }] : [];
  });
  const isOnlyCompetency = certificates.filter(({ need }) => !isTankerKind(need)).length === 1;
  return certificates
    .map((certificate) => {
      const need = certificate.need === 'officer' && isOnlyCompetency ? soleDepartment(record) : certificate.need;
      return { ...certificate, need, ...judge(need, certificate.expiry, record, today) };
    })
    .sort((a, b) => a.expiry.localeCompare(b.expiry));
}

/** Whoever has been an officer in one department only holds that department's certificate. */
function soleDepartment({ voyages, planned }: ServiceRecord): Need {
  const [department, other] = new Set([...voyages, ...planned].map(({ rank }) => roleOf(rank ?? '')).filter(isOfficer));
  return department && !other ? department : 'officer';
}

type Judgement = Pick<Revalidation, 'verdict' | 'tallies' | 'doubtful'>;

function judge(need: Need, expiry: CalendarDate, { voyages, planned }: ServiceRecord, today: CalendarDate): Judgement {
  const rules = isTankerKind(need) ? TANKER_RULES : COMPETENCY_RULES;
  const firstDay = firstDayOf(Math.max(...rules.map((rule) => rule.inLastMonths)), expiry);
  const judged = (stints: Stint[]) =>
    within(stints, firstDay, expiry).map((stint) => ({ ...stint, counts: countsTowards(need, stint) }));
  const entered = judged(voyages);
  const all = [...entered, ...judged(planned)];
  const served = within(entered, null, today).filter(({ counts }) => counts === 'yes');
  const withPlan = all.filter(({ counts }) => counts === 'yes');
  const doubtful = all.flatMap(({ counts, ...span }) =>
    counts === 'yes' || counts === 'no' ? [] : [{ ...span, doubt: counts }],
  );

  const serviceFor = (rule: Rule, spans: Span[]): Service =>
    serviceOf(within(spans, firstDayOf(rule.inLastMonths, expiry), expiry));
  const suffices = (spans: Span[]): boolean => rules.some((rule) => !shortfallOf(rule, serviceFor(rule, spans)));
  function verdict(): Revalidation['verdict'] {
    if (suffices(served)) return 'enough';
    if (suffices(withPlan)) return 'with-plan';
    if (suffices([...withPlan, ...doubtful])) return 'unclear';
    return suffices([...withPlan, ...doubtful, { signOn: today, signOff: expiry }]) ? 'lacking' : 'too-late';
  }
  function tally(rule: Rule): Tally {
    const [soFar, later] = [serviceFor(rule, served), serviceFor(rule, withPlan)];
    return {
      ...rule,
      from: firstDayOf(rule.inLastMonths, expiry),
      served: soFar,
      lacking: shortfallOf(rule, soFar),
      withPlan: later.totalDays > soFar.totalDays ? { served: later, lacking: shortfallOf(rule, later) } : null,
    };
  }
  const doubts = [...new Set(doubtful.map(({ doubt }) => doubt))];
  return {
    verdict: verdict(),
    tallies: rules.map(tally),
    doubtful: doubts.length > 0 ? { service: serviceOf(doubtful), doubts } : null,
  };
}

/** Of the months that end on that day. Around a month's end there are two ways to count back, and this is the shorter. */
function firstDayOf(months: number, lastDay: CalendarDate): CalendarDate {
  const ways = [plusDays(plusMonths(lastDay, -months), 1), plusMonths(plusDays(lastDay, 1), -months)];
  return utcDate(max(ways, IN_UTC));
}

function shortfallOf(rule: Rule, { months, days }: Service): Shortfall | null {
  const lacking = (rule.months - months) * DAYS_PER_MONTH - days;
  return lacking > 0 ? { months: Math.floor(lacking / DAYS_PER_MONTH), days: lacking % DAYS_PER_MONTH } : null;
}
