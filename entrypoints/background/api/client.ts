// The API's fifteen calls.
import * as z from 'zod/mini';
import { SECOND } from '@/lib/dates/durations';
import { CallError } from '@/lib/diagnostics/failed-call';
import type { History } from '@/lib/documents/document';
import { FailureError } from '@/lib/failure/failure';
import type { ServerForm, Submission } from '@/lib/form/submission';
import type { Choice, DocumentType } from '@/lib/pick-lists/pick-list';
import { canAskForNewConnection } from '@/lib/platform/new-connection';
import type { CrewId, User } from '@/lib/session/session';
import { webUrl } from '@/lib/settings/endpoint';
import { closeIdleConnections } from './idle-connections';
import { readAnswer } from './read-answer';
import { type Exchange, exchange, READ_PATIENCE, uploadPatience } from './transport';
import { crewIdFields, messageAnswer, tokenAnswer, userAnswer, userCrewIdAnswer } from './wire-auth';
import { type DocumentList, fileUrlAnswer, historyAnswer, listAnswer, submitAnswer } from './wire-documents';
import { formAnswer, storeBody } from './wire-form';
import { choicesAnswer, documentTypesAnswer, type ListPage } from './wire-pick-lists';
import { integer } from './wire-values';

/** A token travels only together with the endpoint that issued it. */
export interface Connection {
  endpoint: string;
  token?: string;
  signal?: AbortSignal;
  /** Hears how many calls a minute the server allows, if it says. */
  onLimit?(callsAMinute: number): Promise<void>;
  /** Sees each answer as it was sent. */
  onAnswer?(headers: Headers, body: string): void;
}

interface CallOptions extends Partial<Pick<Exchange, 'method' | 'body' | 'patience' | 'newConnection'>> {
  /** An id or a query to follow the route. It is kept apart, because diagnostics show the route. */
  suffix?: string;
}

async function call<T>(to: Connection, route: string, schema: z.ZodMiniType<T>, options: CallOptions = {}): Promise<T> {
  const { suffix = '', method = 'GET', ...rest } = options;
  try {
    return await send(to, route + suffix, schema, { method, ...rest });
  } catch (cause) {
    throw cause instanceof FailureError ? new CallError(`${method} ${route}`, cause.failure, { cause }) : cause;
  }
}

async function send<T>(
  to: Connection,
  path: string,
  schema: z.ZodMiniType<T>,
  options: CallOptions & Pick<Exchange, 'method'>,
): Promise<T> {
  const { status, headers, body } = await exchange({
    patience: READ_PATIENCE,
    ...options,
    url: to.endpoint + path,
    signal: to.signal,
    // The API never redirects. A captive portal does, and must get neither the token nor the body.
    redirect: 'manual',
    headers: {
      'X-Requested-With': 'XMLHttpRequest',
      Accept: 'application/json',
      ...(options.body instanceof FormData ? {} : { 'Content-Type': 'application/json' }),
      ...(to.token ? { Authorization: `Bearer ${to.token}` } : {}),
    },
  });
  const limit = integer.parse(headers.get('X-RateLimit-Limit'));
  if (limit) await to.onLimit?.(limit);
  const text = await body.text();
  to.onAnswer?.(headers, text);
  return readAnswer({ status, retryAfter: headers.get('Retry-After'), body: text }, schema, Date.now());
}

function byId(id: string): CallOptions {
  return { suffix: `?id=${encodeURIComponent(id)}` };
}

export function postCodeRequest(to: Connection, crewId: CrewId, nik: string): Promise<string | null> {
  return call(to, '/auth/otp/request', messageAnswer, { method: 'POST', body: { ...crewIdFields(crewId), nik } });
}

export function validateCode(to: Connection, crewId: CrewId, otp: string): Promise<z.infer<typeof tokenAnswer>> {
  return call(to, '/auth/otp/validate', tokenAnswer, { method: 'POST', body: { ...crewIdFields(crewId), otp } });
}

export function getUser(to: Connection): Promise<User> {
  return call(to, '/user', userAnswer);
}

/** Null if the answer has none, which it need not. */
export function getCrewIdOfUser(to: Connection): Promise<string | null> {
  return call(to, '/user', userCrewIdAnswer);
}

export function postLogOut(to: Connection): Promise<string | null> {
  return call(to, '/auth/logout', messageAnswer, { method: 'POST' });
}

/** The body is not specified, so any will do but a web page, which many sites give for every address. */
export async function checkHealth(endpoint: string): Promise<void> {
  const { status, body } = await exchange({
    method: 'GET',
    url: `${endpoint}/health`,
    headers: { Accept: 'application/json' },
    patience: 5 * SECOND,
    redirect: 'manual',
  });
  if (status >= 300) throw new FailureError({ kind: 'server', status });
  if (status === 0 || /^\s*</.test(await body.text())) throw new FailureError({ kind: 'captive-portal' });
}

export function getDocumentList(to: Connection): Promise<DocumentList> {
  return call(to, '/cdss/get-document-list', listAnswer);
}

export async function getFileUrl(to: Connection, versionId: string): Promise<string> {
  const route = '/cdss/get-document-url';
  const url = webUrl(await call(to, route, fileUrlAnswer, byId(versionId)));
  if (!url) throw new CallError(`GET ${route}`, { kind: 'unsafe-link' });
  return url.href;
}

export async function sendToReviewer(to: Connection, versionId: string): Promise<void> {
  await call(to, '/cdss/send-to-reviewer', submitAnswer, {
    method: 'POST',
    suffix: `/${encodeURIComponent(versionId)}`,
  });
}

export function getHistory(to: Connection, documentId: string): Promise<Omit<History, 'fetchedAt'>> {
  return call(to, '/cdss/get-document-history', historyAnswer, byId(documentId));
}

export type GetPage<T> = (to: Connection, page: number) => Promise<ListPage<T>>;

function paged<T>(route: string, schema: z.ZodMiniType<ListPage<T>>): GetPage<T> {
  return (to, page) => call(to, route, schema, { suffix: page === 1 ? '' : `?page=${page}` });
}

export const getCategories: GetPage<Choice> = paged('/crew-management/master/document-categories', choicesAnswer);
export const getDocumentTypes: GetPage<DocumentType> = paged('/crew-management/master/documents', documentTypesAnswer);
export const getIssuers: GetPage<Choice> = paged('/shimos/issuers', choicesAnswer);
export const getCities: GetPage<Choice> = paged('/common/cities', choicesAnswer);

export async function getFormData(to: Connection, versionId: string | null): Promise<ServerForm> {
  const route = '/cdss/get-document-form-data';
  if (versionId === null) return call(to, route, formAnswer);
  // The id is sent only if it is numeric, and a blank form in place of this version would create a second document.
  const form = /^\d+$/.test(versionId) ? await call(to, route, formAnswer, byId(versionId)) : null;
  if (!form?.versionId) throw new CallError(`GET ${route}`, { kind: 'not-found', status: 404 });
  return form;
}

export async function store(
  to: Connection,
  submission: Submission,
  form: ServerForm,
  file: File | null,
): Promise<void> {
  // Browsers silently repeat a request whose reused connection drops, which would save a second copy.
  const newConnection = canAskForNewConnection();
  if (!newConnection) await closeIdleConnections(to.endpoint, to.signal);
  await call(to, '/cdss/store', z.unknown(), {
    method: 'POST',
    body: storeBody(submission, form, file),
    patience: uploadPatience(file?.size ?? 0),
    newConnection,
  });
}
