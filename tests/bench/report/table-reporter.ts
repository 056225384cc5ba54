import { execFileSync } from 'node:child_process';
import { cpus, loadavg, machine, totalmem, type } from 'node:os';
import type { Reporter, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { runSettings } from '../../e2e/harness/run-settings';
import { FULL_RUNS, RUNS, seconds } from './figures';
import type { Reading } from './record';
import { TARGETS } from './targets';

const BROKEN: Reading = { value: null, text: 'The benchmark stopped before this row' };

/** The table goes to standard output, and progress and errors to standard error. */
export default class TableReporter implements Reporter {
  private readonly readings = new Map<string, Reading>();
  private readonly loadAtStart = loadavg()[0]?.toFixed(1);

  printsToStdio() {
    return true;
  }

  onStdErr(chunk: string | Buffer) {
    process.stderr.write(chunk);
  }

  onError(error: TestError) {
    console.error(error.stack ?? error.message);
  }

  onTestEnd(test: TestCase, { status, duration, errors, attachments }: TestResult) {
    console.error(`${status === 'passed' ? 'Measured' : 'Could not measure'} ${test.title} (${seconds(duration)})`);
    for (const error of errors) this.onError(error);
    for (const { type, description: row } of test.annotations) {
      if (type !== 'row' || !row) continue;
      const body = attachments.find(({ name }) => name === row)?.body;
      this.readings.set(row, body ? JSON.parse(body.toString()) : BROKEN);
    }
  }

  onEnd() {
    if (this.readings.size === 0) return;
    console.log('\n| Measure | Target | Result | Verdict |\n|---|---|---|---|');
    for (const [row, { measure, target, isMet }] of Object.entries(TARGETS)) {
      const reading = this.readings.get(row);
      if (!reading) continue;
      const verdict = reading.value === null ? '**not measured**' : isMet(reading.value) ? 'met' : '**missed**';
      console.log(`| ${measure} | ${target} | ${reading.text} | ${verdict} |`);
    }
    console.log(`\n${hardware()}, load ${this.loadAtStart} at the start. ${browserVersion()}, headless.`);
    if (RUNS !== FULL_RUNS) console.log(`BENCH_RUNS is ${RUNS}. Timings need at least ${FULL_RUNS}.`);
  }
}

function hardware() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cpus()[0]?.model.trim()}, ${cpus().length} logical cores, ${memory}, ${type()} ${machine()}`;
}

function browserVersion() {
  return execFileSync(runSettings().CHROMIUM_PATH, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();
}
