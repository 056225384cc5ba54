import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { getInstalledBrowsers } from '@puppeteer/browsers';
import { OLDEST_FIREFOX } from '../../../scripts/firefox/manifest';
import { onPath, runInstaller } from '../../../scripts/programs';

const DOWNLOADS = join(homedir(), '.cache', 'cdss-firefox');

/** The path of a Firefox ESR. The ordinary release would not keep an unsigned add-on through a restart. */
export async function findOrInstallFirefox(): Promise<string> {
  for await (const executable of candidates()) if (isRecentEnough(executable)) return executable;
  throw new Error(
    `No Firefox ESR of version ${OLDEST_FIREFOX} or later was found or could be installed. Install one, and set FIREFOX_PATH to it.`,
  );
}

function isRecentEnough(executable: string): boolean {
  const { stdout } = spawnSync(executable, ['--version'], { encoding: 'utf8' });
  return Number(/Firefox (\d+)/.exec(stdout)?.[1]) >= Number(OLDEST_FIREFOX);
}

/** Lazy, so that nothing is installed until what is already there has failed. */
async function* candidates(): AsyncGenerator<string> {
  if (process.env.FIREFOX_PATH) return yield process.env.FIREFOX_PATH;
  yield* onPath(['firefox-esr']);
  yield* await downloaded();
  // Before the download, because the package brings the system libraries too.
  if (existsSync('/etc/debian_version') && process.getuid?.() === 0) {
    runInstaller('apt-get update');
    runInstaller('apt-get install --yes --no-install-recommends firefox-esr');
    yield* onPath(['firefox-esr']);
  }
  runInstaller(`npx --no -- @puppeteer/browsers install firefox@esr --path "${DOWNLOADS}"`);
  yield* await downloaded();
}

async function downloaded(): Promise<string[]> {
  return (await getInstalledBrowsers({ cacheDir: DOWNLOADS })).map(({ executablePath }) => executablePath);
}
