import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listenOnFreePort } from '../free-port';
import { dropRequest, type Fault, passThrough, type RecordedRequest } from './faults';
import { Link, type LinkSpeed } from './link';
import { forwardTo, UpstreamError } from './upstream';

/** Method and path, as in `'POST /api/cdss/store'`. A pattern is tried on the same text with the query added. */
export type Route = string | RegExp | ((request: RecordedRequest) => boolean);

interface Rule {
  route: Route;
  fault: Fault;
  timesLeft: number;
}

function matches(route: Route, request: RecordedRequest) {
  if (typeof route === 'function') return route(request);
  const { method, path, url } = request;
  return typeof route === 'string' ? route === `${method} ${path}` : route.test(`${method} ${url}`);
}

/** Stands for the ship's link: it sits between the extension and the server, records requests and applies rules. */
export class FaultProxy {
  port = 0;
  /**
   * When a reused connection breaks before the answer, Chromium silently sends the request again, even a POST.
   * That would undo a one-off fault, so connections are not reused unless a test asks for it.
   */
  keepAlive = false;
  private isDown = false;
  private readonly recorded: RecordedRequest[] = [];
  private readonly rules: Rule[] = [];
  private readonly uplink = new Link();
  private readonly downlink = new Link();
  private readonly listener = createServer((incoming, response) => this.handle(incoming, response));

  constructor(private readonly server: { endpoint: string }) {}

  get endpoint() {
    return `http://127.0.0.1:${this.port}/api`;
  }

  async start() {
    this.port = await listenOnFreePort(this.listener);
  }

  stop() {
    this.listener.close().closeAllConnections();
  }

  /** Every request the browser has made so far, those that met a fault included. */
  requests(route: Route = /./) {
    return this.recorded.filter((request) => matches(route, request));
  }

  once(route: Route, fault: Fault) {
    return this.times(1, route, fault);
  }

  always(route: Route, fault: Fault) {
    return this.times(Number.POSITIVE_INFINITY, route, fault);
  }

  /** Of several rules that match a request, the oldest applies. */
  times(count: number, route: Route, fault: Fault) {
    const rule = { route, fault, timesLeft: count };
    this.rules.push(rule);
    return {
      remove() {
        rule.timesLeft = 0;
      },
    };
  }

  /** Holds the next such request. Once released it goes on, even if the browser has given up, as from a gateway. */
  hold(route: Route, when: 'before forwarding' | 'after forwarding') {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const reached = new Promise<RecordedRequest>((resolve) => {
      this.once(route, async ({ request, forward }) => {
        const answer = when === 'after forwarding' ? await forward() : undefined;
        resolve(request);
        await released;
        return answer ?? forward();
      });
    });
    return { reached, release };
  }

  /** Applies at once, to transfers under way too. With no argument the link is fast again. */
  throttle(speed: LinkSpeed = {}) {
    this.uplink.speed = speed;
    this.downlink.speed = speed;
  }

  goDown() {
    this.isDown = true;
    this.listener.closeAllConnections();
  }

  comeBack() {
    this.isDown = false;
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse) {
    const browserLeft = new AbortController();
    response.on('close', () => browserLeft.abort());
    try {
      const request = await this.record(incoming);
      const fault = this.takeFault(request);
      // An upload that the browser abandons on a slow link never reaches the server.
      await buffer(this.uplink.carry(request.body, browserLeft.signal));

      const answer = await fault({
        request,
        forward: (cutAfter) => forwardTo(this.server.endpoint, request, cutAfter),
      });
      if (answer === 'drop') return response.destroy();

      response.shouldKeepAlive = this.keepAlive;
      response.writeHead(answer.status, { ...answer.headers, 'content-length': answer.body.length });
      for await (const slice of this.downlink.carry(answer.body, browserLeft.signal)) response.write(slice);
      response.end();
      request.status = answer.status;
    } catch (error) {
      // A broken connection on one side breaks the other. Anything else is a mistake in a rule, and fails the test.
      const isBrokenConnection = error instanceof UpstreamError || incoming.socket.destroyed;
      response.destroy();
      if (!isBrokenConnection) throw error;
    }
  }

  private async record(incoming: IncomingMessage) {
    const { method = '', url = '', headers } = incoming;
    const body = await buffer(incoming);
    const request: RecordedRequest = {
      method,
      path: url.replace(/\?.*/, ''),
      url,
      headers,
      body,
      receivedAt: Date.now(),
    };
    this.recorded.push(request);
    return request;
  }

  private takeFault(request: RecordedRequest) {
    if (this.isDown) return dropRequest();
    const rule = this.rules.find(({ route, timesLeft }) => timesLeft > 0 && matches(route, request));
    if (!rule) return passThrough;
    rule.timesLeft -= 1;
    return rule.fault;
  }
}
