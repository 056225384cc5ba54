import assert from 'node:assert';
import { readFile } from 'node:fs/promises';
import type { Extension } from '../../e2e/harness/browser/extension';

/** The most bytes that the extension's renderer process has had resident since it started. Linux only. */
export async function peakMemory(extension: Extension) {
  const devtools = await extension.context.browser()?.newBrowserCDPSession();
  assert(devtools);
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const peaks: number[] = [];
  for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
    if (!(await readFile(`/proc/${id}/cmdline`, 'utf8')).includes('--extension-process')) continue;
    const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(await readFile(`/proc/${id}/status`, 'utf8')) ?? [];
    peaks.push(Number(kibibytes) * 1024);
  }
  const [peak] = peaks;
  assert(peak && peaks.length === 1, `Expected one extension process, found ${peaks.length}`);
  return peak;
}
