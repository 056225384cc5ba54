import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { Services } from '../../../../server/services';
import { CREW_WITH_DOCUMENTS } from '../../../server/crew';
import { CrewApi } from '../../../server/crew-api';
import type { Snapshot } from '../../../server/seeded-server';
import { listenOnFreePort } from '../free-port';
import { runSettings } from '../run-settings';

function serverParts(): Promise<typeof import('./server-parts')> {
  return import(pathToFileURL(runSettings().SERVER_BUNDLE).href);
}

/** The sample dates count from the day of seeding, and a run may last past midnight. */
const seedsByDay: Record<string, Promise<Snapshot>> = {};

/** The real local server. It runs in the test's own process, where its modules are loaded only once. */
export class LocalServer {
  /** Changes with every start; a proxy in front keeps its address. */
  endpoint = '';
  private services!: Services;
  private listener = createServer();
  private readonly unreadCodes = new Map<string, string>();

  constructor(
    readonly dataDir: string,
    private readonly rateLimit = 6000,
  ) {}

  async seed() {
    const { restore, snapshotOfSeed } = await serverParts();
    const today = new Date().toDateString();
    seedsByDay[today] ??= snapshotOfSeed(Date.now());
    await restore(await seedsByDay[today], this.dataDir);
  }

  async start() {
    const { getRequestListener, openServer } = await serverParts();
    const { services, app } = await openServer({
      dataFolder: this.dataDir,
      callsPerMinute: this.rateLimit,
      log: (line) => {
        const [, nip, code] = /One-time code for (\S+): (\d{6})/.exec(line) ?? [];
        if (nip && code) this.unreadCodes.set(nip, code);
        else console.error(line);
      },
    });
    this.services = services;
    this.listener = createServer(getRequestListener(app.fetch));
    this.endpoint = `http://127.0.0.1:${await listenOnFreePort(this.listener)}/api`;
  }

  async stop() {
    if (!this.listener.listening) return;
    this.listener.close().closeAllConnections();
    await once(this.listener, 'close');
    await this.services.db.destroy();
  }

  /** The person's newest one-time code that has not been read yet, waiting for one if need be. */
  async nextCode({ nip } = CREW_WITH_DOCUMENTS) {
    await expect.poll(() => this.unreadCodes.has(nip), { message: `a code for ${nip}`, intervals: [20] }).toBe(true);
    const code = String(this.unreadCodes.get(nip));
    this.unreadCodes.delete(nip);
    return code;
  }

  /** Runs the review command and returns what it printed: `review()`, `review('verify', id)`, `review('reject', id)`. */
  async review(...args: (string | number)[]) {
    const command = ['--import', 'tsx', 'server/review.ts', '--data', this.dataDir, ...args.map(String)];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    return stdout;
  }

  /** What the review command does, without the seconds that it takes to start. */
  async decide(versionId: number, verdict: 'approved' | 'rejected') {
    await (await serverParts()).decide(this.services.db, versionId, verdict, new Date());
  }

  async issueToken({ nip } = CREW_WITH_DOCUMENTS) {
    const { db } = this.services;
    const { id } = await db.selectFrom('crew_members').where('nip', '=', nip).select('id').executeTakeFirstOrThrow();
    return (await serverParts()).issueToken(db, id);
  }

  /** A client that goes straight to the server, past every proxy, with a token of its own. */
  async signIn(crew = CREW_WITH_DOCUMENTS) {
    return new CrewApi(this, await this.issueToken(crew));
  }
}
