// Firefox keeps separate connections for each user name in an address, so a name that is new gets a new connection.
// The name itself is not sent. `fetch` refuses such an address, and Chromium's worker has no XMLHttpRequest.

/** `mozAnon` leaves out cookies, as `credentials: 'omit'` does. */
type AnonymousRequest = new (options: { mozAnon: true }) => XMLHttpRequest;

export const canAskForNewConnection = (): boolean =>
  'XMLHttpRequest' in globalThis && 'mozAnon' in new XMLHttpRequest();

/** It cannot refuse a redirect, so it gives the answer to one as `fetch` gives a redirect that was not followed. */
export function fetchOverNewConnection(
  url: string,
  { method = 'GET', headers, body, signal }: RequestInit,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const Request: AnonymousRequest = XMLHttpRequest;
    const request = new Request({ mozAnon: true });
    request.open(method, url, true, crypto.randomUUID());
    request.responseType = 'blob';
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
    request.addEventListener('loadend', () => {
      if (request.status === 0) reject(new TypeError('The request got no answer.'));
      else
        resolve(Promise.resolve().then(() => (isAt(request.responseURL, url) ? answerOf(request) : Response.error())));
    });
    signal?.addEventListener('abort', () => request.abort());
    if (body instanceof ReadableStream) throw new TypeError('A stream cannot be sent.');
    request.send(body);
  });
}

function isAt(reached: string, asked: string): boolean {
  const [one, other] = [new URL(reached), new URL(asked)];
  return one.origin === other.origin && one.pathname === other.pathname && one.search === other.search;
}

function answerOf(request: XMLHttpRequest): Response {
  const lines = request.getAllResponseHeaders().matchAll(/^([^:\r\n]+): (.*)$/gm);
  const headers = new Headers();
  for (const [, name = '', value = ''] of lines) headers.append(name, value);
  // Some statuses may not have a body, even an empty one.
  return new Response(request.response?.size ? request.response : null, { status: request.status, headers });
}
