import { request as httpRequest, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Answer, RecordedRequest } from './faults';

const HOP_BY_HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding'];

/** The server could not be reached, or the connection to it broke. */
export class UpstreamError extends Error {}

/** Sends the request on with every header, Host included, so that the server's signed URLs point at the proxy. */
export async function forwardTo(endpoint: string, request: RecordedRequest, cutAfter?: number): Promise<Answer> {
  const { hostname, port } = new URL(endpoint);
  const { method, url, headers, body } = request;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = httpRequest({ hostname, port, method, path: url, headers, agent: false }, resolve);
      outgoing.on('error', reject);
      // After an early answer, such as a 413, the rest of the body fails on the socket alone.
      outgoing.on('socket', (socket) => socket.on('error', reject));
      if (cutAfter === undefined) outgoing.end(body);
      else outgoing.write(body.subarray(0, cutAfter), () => outgoing.destroy());
    });
    for (const name of HOP_BY_HOP_HEADERS) delete response.headers[name];
    return { status: Number(response.statusCode), headers: response.headers, body: await buffer(response) };
  } catch (cause) {
    throw new UpstreamError(`${method} ${url}`, { cause });
  }
}
