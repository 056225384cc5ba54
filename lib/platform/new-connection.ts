// Firefox keeps separate connections for each user name in an address, so a name that is new gets a new connection.
// The name itself is not sent. `fetch` refuses such an address, and Chromium's worker has no XMLHttpRequest.

/** `mozAnon` leaves out cookies, as `credentials: 'omit'` does. */
type AnonymousRequest = new (options: { mozAnon: true }) => XMLHttpRequest;

export const canAskForNewConnection = (): boolean =>
  'XMLHttpRequest' in globalThis && 'mozAnon' in new XMLHttpRequest();

/**
 * XMLHttpRequest cannot refuse a redirect, which would hand the body to a captive portal. A content security policy
 * can, so the request is made from a frame that may reach this origin alone.
 */
function frameFor(url: string): HTMLIFrameElement {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = `connect-src ${new URL(url).origin}`;
  frame.contentDocument?.head.append(policy);
  return frame;
}

/** The answer to a redirect within the origin is given as `fetch` gives a redirect that was not followed. */
export async function fetchOverNewConnection(
  url: string,
  { method = 'GET', headers, body, signal }: RequestInit,
): Promise<Response> {
  signal?.throwIfAborted();
  if (body instanceof ReadableStream) throw new TypeError('A stream cannot be sent.');
  const frame = frameFor(url);
  try {
    const Request: AnonymousRequest | undefined = frame.contentDocument?.defaultView?.XMLHttpRequest;
    if (!Request) throw new TypeError('The frame has no window.');
    const request = new Request({ mozAnon: true });
    request.open(method, url, true, crypto.randomUUID());
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
    signal?.addEventListener('abort', () => request.abort());
    await new Promise((resolve) => {
      request.addEventListener('loadend', resolve);
      request.send(body);
    });
    if (request.status === 0) throw new TypeError('The request got no answer.');
    return isAt(request.responseURL, url) ? answerOf(request) : Response.error();
  } finally {
    frame.remove();
  }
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
  return new Response(request.responseText || null, { status: request.status, headers });
}
