import { stat } from 'node:fs/promises';
import { expect, test } from '../e2e/harness/fixtures';
import { dialogButton, typeNewPassphrase } from '../e2e/steps/backup';
import { signIn } from '../e2e/steps/session';
import { waitForOptions } from '../steps/form';
import { FILE_BYTES, keepFiles, timeEncryption } from './instruments/backup';
import { LongTasks } from './instruments/long-tasks';
import { peakMemory } from './instruments/peak-memory';
import { median, megabytes, RUNS, ratio, seconds } from './report/figures';
import { measures, record } from './report/record';

/** These take seconds, so a frame more or less does not matter. */
const BACKUPS = Math.min(RUNS, 3);
const HAS_PROC = process.platform === 'linux';

test(
  'a backup of 50 files, and of 500',
  measures('backupTime', 'backupTasks', 'backupMemory'),
  async ({ extension, server }) => {
    const firstPanel = await extension.openPanel();
    await signIn(firstPanel, server);
    await waitForOptions(firstPanel);

    async function backUpInNewBrowser(files: number) {
      await extension.restart();
      const page = await extension.openTab('/preferences');
      await typeNewPassphrase(page);
      await page.getByLabel('Passphrase again').focus();
      const tasks = new LongTasks(page);
      const saved = page.waitForEvent('download', { timeout: 0 });
      let time = 0;
      await tasks.watch(`${files} files`, async () => {
        const start = performance.now();
        await page.keyboard.press('Enter');
        await saved;
        time = performance.now() - start;
      });
      expect((await stat(await (await saved).path())).size).toBeGreaterThan(files * FILE_BYTES);
      await (await saved).delete();
      await dialogButton(page, 'Done').click();
      return { time, tasks: tasks.reading(), memory: HAS_PROC ? await peakMemory(extension) : Number.NaN };
    }

    await keepFiles(extension, 50);
    const [fifty, fiveHundred, alone] = [[], [], []];
    while (fifty.length < BACKUPS) {
      fifty.push(await backUpInNewBrowser(50));
      alone.push(await timeEncryption(extension, new URL(server.endpoint).origin, 50 * FILE_BYTES));
    }
    await keepFiles(extension, 500);
    while (fiveHundred.length < BACKUPS) fiveHundred.push(await backUpInNewBrowser(500));

    const middle = (runs, what) => median(runs.map((run) => run[what]));
    const [worst] = fifty.map(({ tasks }) => tasks).toSorted((a, b) => b.value - a.value);
    await record('backupTime', ratio(middle(fifty, 'time'), median(alone), seconds));
    await record('backupTasks', worst);
    await record(
      'backupMemory',
      HAS_PROC
        ? ratio(middle(fiveHundred, 'memory'), middle(fifty, 'memory'), megabytes)
        : { value: null, text: 'Needs Linux' },
    );
  },
);
