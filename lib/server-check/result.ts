// A result is made of fixed words and route names only, so nothing personal can reach it.
import type { FailedCall } from '../diagnostics/failed-call';

/** Those of docs/api.md that reading can settle. */
export const ASSUMPTIONS = [
  'dates',
  'identity',
  'issuerPages',
  'cityPages',
  'rateLimit',
  'flags',
  'refusals',
  'history',
  'cardCounts',
  'fileLinks',
  'rowIds',
  'catalogueIds',
] as const;
export type Assumption = (typeof ASSUMPTIONS)[number];

export type CheckOutcome = 'passed' | 'failed' | 'untold';

export type Reason =
  | 'callFailed'
  | 'rateLimited'
  | 'noDocuments'
  | 'nothingToJudge'
  | 'unreadableDates'
  | 'timesOfDay'
  | 'nearDateLine'
  | 'noCrewId'
  | 'onePage'
  | 'unknownPaging'
  | 'pageIgnored'
  | 'noLimitHeaders'
  | 'separateLimits'
  | 'unknownFlags'
  | 'refusalNotJson'
  | 'noStatuses'
  | 'countsDiffer'
  | 'linkRefused'
  | 'hostNotAllowed'
  | 'rowsLeftOut'
  | 'noCatalogueIds';

export interface Judgement {
  outcome: CheckOutcome;
  reason?: Reason;
  failure?: FailedCall;
}

export type CheckResult = Record<Assumption, Judgement>;
