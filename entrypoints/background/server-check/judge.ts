// An assumption has passed only if an answer showed it. With no such answer it is untold.
import { MINUTE } from '@/lib/dates/durations';
import { knownVerification } from '@/lib/documents/document';
import { isTemporary } from '@/lib/failure/failure';
import type { CheckResult, Judgement } from '@/lib/server-check/result';
import { verificationStatus } from '../api/wire-documents';
import { datesOf, flagsOf, isPlainList, verificationsOf } from '../api/wire-evidence';
import { flag } from '../api/wire-values';
import type { Evidence, LimitSeen, Pages, Seen } from './evidence';
import { judgeDates } from './judge-dates';
import { judgeCardCounts, judgeCatalogueIds, judgeRowIds } from './judge-list';
import { failed, PASSED, unanswered, untold } from './judgement';

export function judge(evidence: Evidence): CheckResult {
  const { list, history, file } = evidence;
  const noDocument = ifAnswered(list, () => untold('noDocuments'));
  return {
    dates: ifAnswered(list, (_, body) => judgeDates(datesOf(body, history?.body))),
    identity: judgeIdentity(evidence.blankForm),
    issuerPages: judgePages(evidence.issuers),
    cityPages: judgePages(evidence.cities),
    rateLimit: judgeRateLimit(evidence.limits),
    flags: ifAnswered(evidence.catalogue, (_, body) => judgeFlags(flagsOf(body))),
    refusals: judgeRefusals(evidence),
    history: history ? ifAnswered(history, (_, body) => judgeHistory(verificationsOf(body))) : noDocument,
    cardCounts: ifAnswered(list, judgeCardCounts),
    fileLinks: file ? judgeFileLink(file) : noDocument,
    rowIds: ifAnswered(list, judgeRowIds),
    catalogueIds: ifAnswered(list, judgeCatalogueIds),
  };
}

function ifAnswered<T>(seen: Seen<T>, rule: (value: T, body: unknown) => Judgement): Judgement {
  return seen.failure ? unanswered(seen.failure) : rule(seen.value, seen.body);
}

function judgeIdentity(form: Evidence['blankForm']): Judgement {
  if (form.failure && !isTemporary(form.failure)) return failed('noCrewId', form.failure);
  return ifAnswered(form, ({ crewId }) => (crewId === null ? failed('noCrewId') : PASSED));
}

function judgePages({ first, second }: Pages): Judgement {
  return ifAnswered(first, ({ page, items }, body) => {
    if (items.length === 0) return untold('nothingToJudge');
    if (page === null) return isPlainList(body) ? PASSED : untold('unknownPaging');
    if (!second) return untold('onePage');
    const known = new Set(items.map(({ id }) => id));
    return ifAnswered(second, (next) =>
      next.page === 2 && next.items.some(({ id }) => !known.has(id)) ? PASSED : failed('pageIgnored'),
    );
  });
}

/** With one allowance, what remains falls at every call, but for the start of a new minute. */
function judgeRateLimit(seen: LimitSeen[]): Judgement {
  const [first, ...later] = seen;
  if (!first) return untold('noLimitHeaders');
  if (later.some(({ limit }) => limit !== first.limit)) return failed('separateLimits');
  const rises = later.filter(({ remaining }, index) => remaining >= (seen[index]?.remaining ?? 0));
  if (rises.filter(({ at }) => at - first.at < MINUTE).length > 1) return failed('separateLimits');
  // A rise may be a new minute, or one route that is counted apart.
  return rises.length === 0 && later.length >= 3 ? PASSED : untold('nothingToJudge');
}

const FLAGS_OFF: unknown[] = [false, 0, '0', 'false'];

function judgeFlags(flags: unknown[]): Judgement {
  if (flags.some((value) => !flag.parse(value) && !FLAGS_OFF.includes(value))) return failed('unknownFlags');
  return flags.some((value) => flag.parse(value)) ? PASSED : untold('nothingToJudge');
}

function judgeRefusals({ list, unknownRecord: { failure, body }, blankForm }: Evidence): Judgement {
  if (!failure) return untold('nothingToJudge');
  // Between two answers of the API, a web page is the server's own and no portal's.
  if (failure.kind === 'captive-portal' && !list.failure && !blankForm.failure) return failed('refusalNotJson');
  return isTemporary(failure) || failure.kind === 'bad-answer' || body === undefined ? unanswered(failure) : PASSED;
}

function judgeHistory(statuses: unknown[]): Judgement {
  if (statuses.length === 0) return untold('nothingToJudge');
  return statuses.every((status) => knownVerification(verificationStatus.parse(status)))
    ? PASSED
    : failed('noStatuses');
}

function judgeFileLink(file: NonNullable<Evidence['file']>): Judgement {
  if (file.failure?.kind === 'unsafe-link') return failed('linkRefused', file.failure);
  if (file.failure?.kind === 'no-access') return untold('hostNotAllowed');
  return ifAnswered(file, (start) => {
    if (start === 'other') return untold('nothingToJudge');
    return start === 'document' ? PASSED : failed('linkRefused');
  });
}
