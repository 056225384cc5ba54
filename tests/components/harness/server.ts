// The real local server, with the sample crew and documents. Each test has its own, and it goes by the page's clock.

export const CREW_WITH_DOCUMENTS = { nip: 'C-001', seafarerId: '6200000001', nik: '3171000000000001' };
export const CREW_WITHOUT_DOCUMENTS = { nip: 'C-002', seafarerId: '6200000002', nik: '3171000000000002' };

const ENDPOINT = 'http://127.0.0.1:8787/api';

export const realFetch = fetch.bind(globalThis);

let id: string;
let started: Promise<unknown> | undefined;
let copyOf: string | undefined;

async function control(action: string, input = {}) {
  const response = await realFetch(`/local-servers/${id}/${action}`, { method: 'POST', body: JSON.stringify(input) });
  if (!response.ok) throw new Error(`The local server could not ${action}`);
  return response.json();
}

/** Many tests never call it, so it starts when it is first needed. */
function start() {
  if (!started) {
    id = crypto.randomUUID();
    started = control('start', { now: Date.now(), copyOf });
  }
  return started;
}

export async function stopServer() {
  await started?.then(() => control('stop'));
  started = undefined;
}

/** Every later server starts as a copy of this one. */
export function keepServerAsTemplate() {
  copyOf = id;
  started = undefined;
}

/** Whatever host the URL names, only the test's own server is called. */
export async function callServer(url: string, { method, headers, body }: RequestInit) {
  await start();
  const query = new URLSearchParams({ url, now: String(Date.now()) });
  return realFetch(`/local-servers/${id}/call?${query}`, { method, headers, body, cache: 'no-store' });
}

function clientWith(token?: string) {
  /** Returns the answer's `data`, and throws on any kind of failure. */
  async function call(method: string, path: string, body?: object) {
    const headers = { Accept: 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
    const sent = body instanceof FormData ? body : JSON.stringify(body);
    const response = await callServer(ENDPOINT + path, { method, headers, body: sent });
    const answer = await response.json();
    if (!response.ok || answer.success === false) throw new Error(`${path} answered ${JSON.stringify(answer)}`);
    return answer.data;
  }
  const get = (path: string) => call('GET', path);
  const list = () => get('/cdss/get-document-list');

  return {
    get,
    post: (path: string, body = {}) => call('POST', path, body),
    list,
    /** The row whose document's name starts like this. */
    row: async (name: string) => (await list()).dataTableData.find((row) => row.master_document.name.startsWith(name)),
    history: async (rowId: number) => (await get(`/cdss/get-document-history?id=${rowId}`)).histories,
    async fileBytes(versionId: number) {
      const { url } = await get(`/cdss/get-document-url?id=${versionId}`);
      return new Uint8Array(await (await callServer(url, {})).arrayBuffer());
    },
    /** Takes the store call's own field names. Unless they say otherwise, it submits a new, confirmed document. */
    async store(fields: object) {
      const { database_crew_id } = (await get('/cdss/get-document-form-data')).formData;
      const usual = { id: '', is_confirmed_by_owner: 1, is_renewal: 0, is_void: 0, status: 'requested' };
      const form = new FormData();
      for (const [name, value] of Object.entries({ ...usual, database_crew_id, ...fields })) form.set(name, value);
      return call('POST', '/cdss/store', form);
    },
  };
}

export const server = {
  endpoint: ENDPOINT,

  /** The newest one-time code that this person has been sent. */
  async lastCode({ nip } = CREW_WITH_DOCUMENTS): Promise<string> {
    await start();
    return (await control('log')).findLast((line) => line.includes(`code for ${nip}:`))?.slice(-6);
  },

  async review(verdict: 'approved' | 'rejected', versionId: number) {
    await start();
    await control('review', { verdict, versionId });
  },

  /** A client that goes straight to the server, past the link, with a token of its own. */
  async signIn(crew = CREW_WITH_DOCUMENTS) {
    const identity = { id_type: 'nip', nip: crew.nip, seafarer_id: '', employee_type: 'sea' };
    await clientWith().post('/auth/otp/request', { ...identity, nik: crew.nik });
    const { token } = await clientWith().post('/auth/otp/validate', { ...identity, otp: await server.lastCode(crew) });
    return clientWith(token);
  },
};
