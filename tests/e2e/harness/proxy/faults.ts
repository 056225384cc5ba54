import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';

export interface RecordedRequest {
  method: string;
  /** Without the query. */
  path: string;
  /** With the query. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  receivedAt: number;
  /** What the browser was answered, once it has been. */
  status?: number;
}

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export interface Exchange {
  request: RecordedRequest;
  /** Passes the request to the server. With `cutAfter`, the connection breaks after that many bytes of the body. */
  forward(cutAfter?: number): Promise<Answer>;
}

/** Decides what becomes of a request. Any function of this shape can be a rule. */
export type Fault = (exchange: Exchange) => Promise<Answer | 'drop'>;

/** A text body is sent as HTML, a Buffer as it is, and any other object as JSON. */
interface CannedAnswer {
  status: number;
  headers?: Record<string, string>;
  body?: string | object;
}

export const passThrough: Fault = ({ forward }) => forward();

/** The server never sees the request. */
export function answer({ status, headers, body = '' }: CannedAnswer): Fault {
  const isJson = typeof body === 'object' && !Buffer.isBuffer(body);
  const given = Object.fromEntries(new Headers(headers));
  return async () => ({
    status,
    headers: { 'content-type': isJson ? 'application/json' : 'text/html', ...given },
    body: Buffer.from(isJson ? JSON.stringify(body) : body),
  });
}

/** The server never sees the request, and the browser gets no answer. */
export function dropRequest(): Fault {
  return async () => 'drop';
}

/** The server acts on the request, but the browser gets no answer. */
export function dropAnswer(): Fault {
  return async ({ forward }) => {
    await forward();
    return 'drop';
  };
}

/** The server acts on the request, but the browser gets this answer. */
export function replaceAnswer(canned: CannedAnswer): Fault {
  return async (exchange) => {
    await exchange.forward();
    return answer(canned)(exchange);
  };
}

/** `edit` changes the server's parsed answer in place. */
export function rewriteJson<Body>(edit: (body: Body) => void): Fault {
  return async ({ forward }) => {
    const real = await forward();
    const body = JSON.parse(real.body.toString());
    edit(body);
    return { ...real, body: Buffer.from(JSON.stringify(body)) };
  };
}

/** The server gets half of the body, and then both connections break. */
export function cutUpload(): Fault {
  return ({ request, forward }) => forward(Math.floor(request.body.length / 2));
}
