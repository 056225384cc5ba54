import wretch, { type ConfiguredMiddleware, type WretchError } from 'wretch';
import { browser } from 'wxt/browser';
import { MINUTE, SECOND } from '@/lib/dates/durations';
import { FailureError } from '@/lib/failure/failure';
import { fetchOverNewConnection } from '@/lib/platform/new-connection';
import { hostPattern } from '@/lib/settings/endpoint';
import { keepAliveDuring } from './keep-alive';

/** Satellite links stall for up to 70 s and then recover. */
export const READ_PATIENCE = 90 * SECOND;

const SLOWEST_BITS_PER_SECOND = 16_000;

/** A worker cannot see an upload progress, so the whole of it counts as silence. */
export function uploadPatience(bytes: number): number {
  return 5 * MINUTE + ((bytes * 8) / SLOWEST_BITS_PER_SECOND) * SECOND;
}

export interface Exchange {
  method: 'GET' | 'POST';
  url: string;
  headers?: Record<string, string>;
  body?: object;
  /** How long to wait without receiving a byte. */
  patience: number;
  redirect: 'follow' | 'manual';
  signal?: AbortSignal;
  /** Only where the browser can be asked for one. */
  newConnection?: boolean;
  /** Hangs up once this many bytes have arrived, and answers with those. */
  enough?: number;
  onProgress?: (received: number, total: number | null) => void;
}

export interface Reply {
  /** 0 for a redirect that was not followed. */
  status: number;
  headers: Headers;
  body: Blob;
}

/** Any answer, whatever its status, with its body received. Throws only when there is none. */
export function exchange(request: Exchange): Promise<Reply> {
  return keepAliveDuring(async () => {
    const silence = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stillAlive = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), request.patience);
    };
    stillAlive();
    try {
      return await wretch(request.url)
        .headers(request.headers ?? {})
        .options({
          credentials: 'omit',
          cache: 'no-store',
          redirect: request.redirect,
          signal: AbortSignal.any(request.signal ? [silence.signal, request.signal] : [silence.signal]),
        })
        .middlewares([
          request.enough ? receiveStart(stillAlive, request.enough) : receiveWhole(stillAlive, request.onProgress),
          (next) => (request.newConnection ? fetchOverNewConnection : next),
        ])
        .catcherFallback(replyOfError)
        .fetch(request.method, '', request.body)
        .res(async (response) => ({ status: response.status, headers: response.headers, body: await response.blob() }));
    } catch (cause) {
      if (request.signal?.aborted) throw request.signal.reason;
      if (silence.signal.aborted) throw new FailureError({ kind: 'timeout' });
      throw await whyUnreachable(request.url, cause);
    } finally {
      clearTimeout(timer);
    }
  });
}

function replyOfError(error: WretchError): Reply {
  if (!error.response) throw error;
  return { status: error.status, headers: error.response.headers, body: new Blob([error.text ?? '']) };
}

function receiveWhole(stillAlive: () => void, onProgress: Exchange['onProgress']): ConfiguredMiddleware {
  return (next) => async (url, options) => {
    const response = await next(url, options);
    stillAlive();
    const total = Number(response.headers.get('Content-Length')) || null;
    let received = 0;
    // Reading a copy leaves the body in place for the caller.
    for await (const chunk of response.clone().body ?? []) {
      stillAlive();
      received += chunk.length;
      onProgress?.(received, total);
    }
    return response;
  };
}

function receiveStart(stillAlive: () => void, enough: number): ConfiguredMiddleware {
  return (next) => async (url, options) => {
    const response = await next(url, options);
    stillAlive();
    if (!response.body) return response;
    let start = new Blob();
    for await (const chunk of response.body) {
      stillAlive();
      start = new Blob([start, chunk]);
      if (start.size >= enough) break;
    }
    return new Response(start, { status: response.status, headers: response.headers });
  };
}

/** A host that we have no permission for fails exactly like a dead link. */
async function whyUnreachable(url: string, cause: unknown): Promise<FailureError> {
  const allowed = await browser.permissions.contains({ origins: [hostPattern(url)] });
  return new FailureError(allowed ? { kind: 'unreachable' } : { kind: 'no-access', origin: new URL(url).origin }, {
    cause,
  });
}

/** So does a redirect to such a host, unless it is asked for in a mode that hides the answer, and where it came from. */
export function leadsToBarredHost(url: string, cancel?: AbortSignal): Promise<boolean> {
  const heard = new AbortController();
  const signal = AbortSignal.any([heard.signal, AbortSignal.timeout(READ_PATIENCE), ...(cancel ? [cancel] : [])]);
  return keepAliveDuring(() => fetch(url, { mode: 'no-cors', credentials: 'omit', cache: 'no-store', signal }))
    .then(
      ({ type }) => type === 'opaque',
      () => false,
    )
    .finally(() => heard.abort());
}
