import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { onPath, runInstaller } from '../programs';
import { adviceOn, lacksSandbox, type Machine } from './advice';
import { failureToStart, type StartFailure } from './start-check';

/** Never Google Chrome, which ignores `--load-extension`. */
const COMMAND_NAMES = ['chromium', 'chromium-browser'];
const HEADLESS_SHELL = 'chromium-headless-shell';
const APP_ARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** The path of a Chromium that starts for this user. With none, the error says what to do. */
export function findOrInstallChromium(): string {
  const machine: Machine = {
    hasApt: existsSync('/etc/debian_version'),
    appArmorRestricts: existsSync(APP_ARMOR_SWITCH) && readFileSync(APP_ARMOR_SWITCH, 'utf8').trim() === '1',
  };
  let failure: StartFailure | undefined;
  for (const executable of candidates(machine)) {
    if (!existsSync(executable)) continue;
    // Only Linux can have a Chromium that does not run: libraries and the sandbox are the system's to give.
    failure = process.platform === 'linux' ? failureToStart(executable) : undefined;
    if (!failure) return executable;
    // Any other copy would be stopped in the same way. AppArmor knows a program by its real path.
    if (lacksSandbox(failure)) throw new Error(adviceOn({ ...failure, executable: realpathSync(executable) }, machine));
  }
  throw new Error(adviceOn(failure, machine));
}

/** For pages that need no extension. The shell is Chromium's engine without the browser around it, and so lighter. */
export function findLightestChromium(): string {
  // First, since installing it may bring the shell too.
  const browser = findOrInstallChromium();
  const shell = process.env.CHROMIUM_PATH ? undefined : onPath([HEADLESS_SHELL]).find(existsSync);
  return shell ?? browser;
}

/** Lazy, so that nothing is installed until what is already there has failed. */
function* candidates({ hasApt }: Machine): Generator<string> {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (!existsSync(setting)) throw new Error(`CHROMIUM_PATH is set to ${setting}, which does not exist.`);
    yield setting;
    return;
  }
  yield* onPath(COMMAND_NAMES);
  if (!existsSync(chromium.executablePath())) runInstaller('npx playwright install chromium --no-shell');
  yield chromium.executablePath();
  if (hasApt && process.getuid?.() === 0) {
    runInstaller('apt-get update');
    runInstaller(`apt-get install --yes --no-install-recommends chromium ${HEADLESS_SHELL}`);
    yield* onPath(COMMAND_NAMES);
  }
}
