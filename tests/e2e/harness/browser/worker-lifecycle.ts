import { type CDPSession, expect } from '@playwright/test';

interface WorkerVersion {
  status: string;
  runningStatus: string;
}

/** Starts and stops the extension's worker, and waits until Chromium reports that it has happened. */
export class WorkerLifecycle {
  private version?: WorkerVersion;
  private hasStopped = false;

  constructor(
    private readonly devtools: CDPSession,
    private readonly scopeURL: string,
  ) {}

  /** Resolves once the worker is installed, and so has its listeners in place. */
  async watch() {
    this.devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      this.version = versions.findLast(({ status }) => status !== 'redundant') ?? this.version;
      this.hasStopped ||= this.version?.runningStatus === 'stopped';
    });
    await this.devtools.send('ServiceWorker.enable');
    await this.waitFor({ status: 'activated' });
  }

  async start() {
    await this.devtools.send('ServiceWorker.startWorker', { scopeURL: this.scopeURL });
    await this.waitFor({ runningStatus: 'running' });
  }

  /** Resolves once this run of the worker has ended; an open page may already have woken the next. */
  async stop() {
    this.hasStopped = this.version?.runningStatus === 'stopped';
    await this.devtools.send('ServiceWorker.stopAllWorkers');
    await expect.poll(() => this.hasStopped, { message: 'the worker stops', intervals: [20] }).toBe(true);
  }

  private waitFor(state: Partial<WorkerVersion>) {
    return expect
      .poll(() => this.version ?? {}, { message: "the extension's worker", intervals: [20] })
      .toMatchObject(state);
  }
}
