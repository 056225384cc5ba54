import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { waitForOutput } from '../child-output';
import { CREW_WITH_DOCUMENTS } from './crew';
import { CrewApi } from './crew-api';
import type { Programs } from './programs';

/** The real local server, as a child process. */
export class LocalServer {
  /** Changes with every start; a proxy in front keeps its address. */
  endpoint = '';
  private child?: ChildProcess;
  private readonly unreadCodes = new Map<string, string>();

  constructor(
    private readonly programs: Programs,
    readonly dataDir: string,
    private readonly rateLimit = 6000,
  ) {}

  async start() {
    const args = ['--port', '0', '--data', this.dataDir, '--rate-limit', String(this.rateLimit)];
    const child = spawn(process.execPath, [...this.programs('main'), ...args]);
    this.child = child;
    child.stderr.pipe(process.stderr);
    createInterface(child.stdout).on('line', (line) => {
      const [, nip, code] = /One-time code for (\S+): (\d{6})/.exec(line) ?? [];
      if (nip && code) this.unreadCodes.set(nip, code);
    });
    this.endpoint = await waitForOutput(child, /listening on (\S+\/api)/);
  }

  async stop() {
    if (this.child?.kill()) await once(this.child, 'exit');
  }

  /** The person's newest one-time code that has not been read yet, waiting for one if need be. */
  async nextCode({ nip } = CREW_WITH_DOCUMENTS) {
    await expect.poll(() => this.unreadCodes.has(nip), `a one-time code for ${nip}`).toBe(true);
    const code = String(this.unreadCodes.get(nip));
    this.unreadCodes.delete(nip);
    return code;
  }

  /** Runs the review command and returns what it printed: `review()`, `review('verify', id)`, `review('reject', id)`. */
  async review(...args: (string | number)[]) {
    const command = [...this.programs('review'), '--data', this.dataDir, ...args.map(String)];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    return stdout;
  }

  /** A client that goes straight to the server, past every proxy, with a token of its own. */
  async signIn(crew = CREW_WITH_DOCUMENTS) {
    const identity = { id_type: 'nip', nip: crew.nip, seafarer_id: '', employee_type: 'sea' };
    const guest = new CrewApi(this);
    this.unreadCodes.delete(crew.nip);
    await guest.post('/auth/otp/request', { ...identity, nik: crew.nik });
    const { token } = await guest.post('/auth/otp/validate', { ...identity, otp: await this.nextCode(crew) });
    return new CrewApi(this, token);
  }
}
