import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Extension } from '../e2e/harness/browser/extension';
import { test as base, expect } from '../e2e/harness/fixtures';
import { runSettings } from '../e2e/harness/run-settings';
import { type DayAtSea, dayAtSea } from './instruments/day-at-sea';
import { closeSurfaces, copyBuildWithProbe, type Stage, type Surface, timeOpening } from './instruments/opening';
import { median, milliseconds, RUNS, ratio } from './report/figures';
import { measures, record } from './report/record';

const test = base.extend<{ baseline: DayAtSea | null }>({
  tempDir: async ({ tempDir }, use) => {
    const { EXTENSION_DIR } = runSettings();
    await copyBuildWithProbe(EXTENSION_DIR, join(tempDir, 'build'));
    process.env.EXTENSION_DIR = join(tempDir, 'build');
    // Playwright then lets go of the popup and the panel, which would open more slowly under a debugger.
    delete process.env.PW_CHROMIUM_ATTACH_TO_OTHER;
    await use(tempDir);
    Object.assign(process.env, { EXTENSION_DIR, PW_CHROMIUM_ATTACH_TO_OTHER: '1' });
  },

  baseline: async ({ tempDir, server, startProxy }, use) => {
    if (!process.env.BASELINE_DIR) return use(null);
    const extensionDir = join(tempDir, 'baseline');
    await copyBuildWithProbe(process.env.BASELINE_DIR, extensionDir);
    const extension = new Extension({ profileDir: join(tempDir, 'baseline-profile'), extensionDir });
    await extension.launch();
    try {
      await (await extension.welcomePage()).close();
      const proxy = await startProxy();
      await extension.evaluate((endpoint) => chrome.storage.local.set({ 'api:endpoint': endpoint }), proxy.endpoint);
      await use(await dayAtSea(extension, { server, proxy }, [50]));
    } finally {
      await extension.kill();
    }
  },
});

interface Case {
  surface: Surface;
  day?: DayAtSea;
  documents?: number;
  /** The worker is stopped, and the server takes its request and never answers. */
  stalled?: boolean;
}

/** Lets the browser finish with the last page and the worker. */
const REST_MS = 150;
const ROWS = measures('popup', 'panel', 'panelClick', 'largePanel', 'hugePanel', 'popupStalled', 'panelStalled');

test('opening the popup and the panel', ROWS, async ({ extension, server, faultProxy: proxy, baseline }) => {
  const ours = await dayAtSea(extension, { server, proxy }, [5000, 500, 50]);

  async function stall() {
    await extension.stopWorker();
    const rule = proxy.always(/./, () => new Promise(() => {}));
    const asked = proxy.requests().length;
    proxy.comeBack();
    return async () => {
      await expect.poll(() => proxy.requests().length, { intervals: [20] }).toBeGreaterThan(asked);
      proxy.goDown();
      rule.remove();
    };
  }

  async function open({ surface, day = ours, documents = 50, stalled }: Case) {
    await day.use(documents);
    await setTimeout(REST_MS);
    const endStall = stalled ? await stall() : null;
    const time = await timeOpening(day.extension, surface);
    await endStall?.();
    await closeSurfaces(day.extension);
    return time;
  }

  const times = new Map<string, Record<Stage, number>[]>();
  /** Round 0 warms the caches. Each round starts one case later, so that the order favours none. */
  async function takeTurns(runs: number, named: Record<string, Case>) {
    const cases = Object.entries(named);
    for (let round = 0; round <= runs; round++) {
      const first = round % cases.length;
      for (const [name, opening] of [...cases.slice(first), ...cases.slice(0, first)]) {
        const time = await open(opening);
        if (round > 0) times.set(name, [...(times.get(name) ?? []), time]);
      }
    }
  }

  await takeTurns(RUNS, {
    floor: { surface: 'floor.html' },
    popup: { surface: 'popup.html' },
    panel: { surface: 'sidepanel.html' },
    ...(baseline && { baseline: { surface: 'sidepanel.html', day: baseline } }),
    largePanel: { surface: 'sidepanel.html', documents: 500 },
    panelStalled: { surface: 'sidepanel.html', stalled: true },
    popupStalled: { surface: 'popup.html', stalled: true },
  });
  // Apart from the rest, since storing so long a list keeps the browser busy into the next opening.
  await takeTurns(Math.min(RUNS, 5), { hugePanel: { surface: 'sidepanel.html', documents: 5000 } });

  const timeOf = (name: string, stage: Stage) => median((times.get(name) ?? []).map((stages) => stages[stage]));
  const clicks = (name: string, other: string) => ratio(timeOf(name, 'click'), timeOf(other, 'click'), milliseconds);
  await record('panelClick', baseline ? clicks('panel', 'baseline') : { value: null, text: 'Needs BASELINE_DIR' });
  await record('largePanel', clicks('largePanel', 'panel'));
  await record('hugePanel', clicks('hugePanel', 'largePanel'));
  for (const [row, stage] of [
    ['popup', 'counts'],
    ['panel', 'documents'],
  ] as const) {
    const [usual, stalled] = [timeOf(row, stage), timeOf(`${row}Stalled`, stage)];
    await record(row, ratio(usual, timeOf('floor', 'counts'), milliseconds));
    const value = stalled - usual;
    const against = `${milliseconds(stalled)} against ${milliseconds(usual)}`;
    await record(`${row}Stalled`, { value, text: `${value < 0 ? '' : '+'}${value.toFixed(1)} ms (${against})` });
  }
});
