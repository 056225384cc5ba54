import { LOCAL_ENDPOINT } from '@/lib/settings/endpoint';
import { ok, paginated, sample } from './replies';

const USUAL_REPLIES = {
  '/health': sample('health-200'),
  '/auth/otp/request': sample('otp-request-200'),
  '/auth/otp/validate': () => ok({ token: `token-${api.callsTo('/auth/otp/validate').length}` })(),
  '/auth/logout': sample('logout-200'),
  '/user': sample('user-200'),
  '/cdss/get-document-list': sample('document-list-200'),
  '/cdss/get-document-history': ok({ histories: [] }),
  '/cdss/get-document-url': sample('document-url-200'),
  '/cdss/get-document-form-data': ({ query }) =>
    sample(query.id ? 'form-data-200-existing-draft' : 'form-data-200-new')(),
  '/cdss/send-to-reviewer': sample('send-to-reviewer-200'),
  '/cdss/store': sample('store-200-created'),
  '/crew-management/master/document-categories': sample('document-categories-200'),
  '/crew-management/master/documents': sample('master-documents-200'),
  '/shimos/issuers': paginated([{ id: 4, name: 'Bahari Immigration Office' }]),
  '/common/cities': paginated([{ id: 12, name: 'Bandar Bahari Barat' }]),
};

let replies = new Map();
let nextReplies = new Map();

function untilAborted(signal, work) {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    work().then(resolve, reject);
  });
}

/** Stands in for `fetch`. A route is a path without `/api`, a trailing id or a query. */
export const api = {
  endpoint: LOCAL_ENDPOINT,
  calls: [],

  on(route, reply) {
    replies.set(route, reply);
  },
  /** Answers the route's next calls, one reply each, before going back to its usual reply. */
  once(route, ...queue) {
    nextReplies.set(route, [...(nextReplies.get(route) ?? []), ...queue]);
  },
  callsTo(route) {
    return api.calls.filter((call) => call.route === route);
  },
  reset() {
    replies = new Map(Object.entries(USUAL_REPLIES));
    nextReplies = new Map();
    api.calls = [];
  },
  async fetch(url, options) {
    options.signal.throwIfAborted();
    const { pathname, searchParams } = new URL(url);
    const request = {
      ...options,
      url,
      route: pathname.replace(/^\/api|\/\d+$/g, ''),
      query: Object.fromEntries(searchParams),
      headers: Object.fromEntries(new Headers(options.headers)),
      body: options.body instanceof FormData ? Object.fromEntries(options.body) : JSON.parse(options.body ?? 'null'),
    };
    api.calls.push(request);
    const reply = nextReplies.get(request.route)?.shift() ?? replies.get(request.route) ?? sample('unknown-route-404');
    return untilAborted(options.signal, async () => reply(request));
  },
};
