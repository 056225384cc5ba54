// Stands for the ship's link: the worker's `fetch`, which records each request and applies the test's rules.
import { tracked } from './activity';
import { callServer } from './server';

interface RecordedRequest {
  method: string;
  origin: string;
  /** Without the query. */
  path: string;
  /** With the query. */
  url: string;
  headers: Record<string, string>;
  /** Parsed JSON, or a form's fields. */
  body: unknown;
  /** What the worker was answered, once it has been. */
  status?: number;
}

/** Method and path, as in `'POST /api/cdss/store'`. A pattern is tried on the same text with the query added. */
type Route = string | RegExp;

/** Decides what becomes of a request. `forward` passes it to the server. */
type Fault = (exchange: { request: RecordedRequest; forward(): Promise<Response> }) => Promise<Response>;

const matches = (route: Route, { method, path, url }: RecordedRequest) =>
  typeof route === 'string' ? route === `${method} ${path}` : route.test(`${method} ${url}`);

const broken = () => new TypeError('Failed to fetch');

/** The server never sees the request. A text body is sent as HTML, a Blob as it is, and any other object as JSON. */
export function answer({ status, headers = {}, body = '' }): Fault {
  const content = typeof body === 'string' ? new Blob([body], { type: 'text/html' }) : body;
  return async () =>
    content instanceof Blob ? new Response(content, { status, headers }) : Response.json(content, { status, headers });
}

/** The server never sees the request, and the worker gets no answer. */
export function dropRequest(): Fault {
  return () => Promise.reject(broken());
}

/** `edit` changes the server's parsed answer in place. */
export function rewriteJson(edit: (body) => void): Fault {
  return async ({ forward }) => {
    const real = await forward();
    const body = await real.json();
    edit(body);
    return Response.json(body, { status: real.status });
  };
}

let recorded: RecordedRequest[] = [];
let rules: { route: Route; fault: Fault; timesLeft: number }[] = [];
let connection = new AbortController();

export const link = {
  /** Every request so far, those that met a fault included. */
  requests: (route: Route = /./) => recorded.filter((request) => matches(route, request)),
  once: (route: Route, fault: Fault) => link.times(1, route, fault),
  always: (route: Route, fault: Fault) => link.times(Number.POSITIVE_INFINITY, route, fault),

  /** Of several rules that match a request, the oldest applies. */
  times(count: number, route: Route, fault: Fault) {
    const rule = { route, fault, timesLeft: count };
    rules.push(rule);
    return { remove: () => void Object.assign(rule, { timesLeft: 0 }) };
  },

  /** Holds the next such request until it is released. */
  hold(route: Route, when: 'before forwarding' | 'after forwarding' = 'before forwarding') {
    const [reached, released] = [Promise.withResolvers<RecordedRequest>(), Promise.withResolvers<void>()];
    link.once(route, async ({ request, forward }) => {
      const response = when === 'after forwarding' ? await forward() : undefined;
      reached.resolve(request);
      await released.promise;
      return response ?? forward();
    });
    return { reached: reached.promise, release: released.resolve };
  },

  /** Breaks the requests under way too. */
  goDown: () => connection.abort(broken()),
  comeBack() {
    connection = new AbortController();
  },
};

export function resetLink() {
  recorded = [];
  rules = [];
  link.comeBack();
}

export function fetchOverLink(address: string, options: RequestInit) {
  const { origin, pathname: path, search } = new URL(address);
  const { method = 'GET', headers, body } = options;
  // The worker closes idle connections with a body that cannot be read, so nothing leaves.
  if (body instanceof File) return Promise.reject(broken());
  const request: RecordedRequest = {
    method,
    origin,
    path,
    url: path + search,
    headers: Object.fromEntries(new Headers(headers)),
    body: body instanceof FormData ? Object.fromEntries(body) : JSON.parse(body ?? 'null'),
  };
  recorded.push(request);
  const signal = AbortSignal.any([connection.signal, options.signal]);
  const forward = () => tracked(() => callServer(address, options));

  return tracked(async () => {
    signal.throwIfAborted();
    const rule = rules.find(({ route, timesLeft }) => timesLeft > 0 && matches(route, request));
    if (rule) rule.timesLeft -= 1;
    const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    const response = await Promise.race([aborted, rule ? rule.fault({ request, forward }) : forward()]);
    request.status = response.status;
    return response;
  });
}
