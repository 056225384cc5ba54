// Answers for the fake API. Each is a function from a request to a response.
import { readFileSync } from 'node:fs';

export const SAMPLES = new URL('../../fixtures/api/', import.meta.url);

export function readSample(name) {
  return JSON.parse(readFileSync(new URL(`${name}.json`, SAMPLES), 'utf8'));
}

export function json(body, status = 200, headers = {}) {
  return () => Response.json(body, { status, headers });
}

export function sample(name) {
  const { body, status, headers } = readSample(name);
  return json(body, status, headers);
}

export function ok(data) {
  return json({ success: true, message: 'OK', data });
}

export function html(status = 200) {
  return () => new Response('<html><h1>Ship Wi-Fi</h1></html>', { status, headers: { 'Content-Type': 'text/html' } });
}

export function noContent() {
  return new Response(null, { status: 204 });
}

export function tooManyCalls(seconds) {
  return json({ message: 'Too Many Attempts.' }, 429, { 'Retry-After': String(seconds) });
}

/** What a browser hands over for a redirect that it was told not to follow. */
export function redirect() {
  return Response.error();
}

export function deadLink() {
  throw new TypeError('Failed to fetch');
}

/** Gives no answer until `release` is called with one. */
export function held() {
  let release: (reply: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return Object.assign(async (request) => (await released)(request), { release });
}

/** A Laravel paginator over the given pages, whose own links lead to another host. */
export function paginated(...pages) {
  return ({ query }) => {
    const page = Number(query.page ?? 1);
    const next = page < pages.length ? `http://internal.example/?page=${page + 1}` : null;
    return ok({ current_page: page, last_page: pages.length, next_page_url: next, data: pages[page - 1] })();
  };
}

export function documentList(rows, cardData = {}) {
  return ok({ cardData, dataTableData: rows });
}
