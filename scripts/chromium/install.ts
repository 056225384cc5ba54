import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Never Google Chrome, which ignores `--load-extension`. */
const COMMAND_NAMES = ['chromium', 'chromium-browser'];

export function findOrInstallChromium(): string {
  const executable = fromSetting() ?? fromPath() ?? fromPlaywright() ?? downloadWithPlaywright() ?? installWithApt();
  if (!executable) {
    throw new Error(
      'Chromium was not found and could not be installed. Install it, or set CHROMIUM_PATH to its executable.',
    );
  }
  return executable;
}

function fromSetting(): string | undefined {
  const executable = process.env.CHROMIUM_PATH;
  if (!executable) return undefined;
  if (!existsSync(executable)) throw new Error(`CHROMIUM_PATH is set to ${executable}, which does not exist.`);
  return executable;
}

function fromPath(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return COMMAND_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromPlaywright(): string | undefined {
  const executable = chromium.executablePath();
  // On Linux the download comes without the system libraries it needs, so it can be there and not run.
  const isUsable =
    process.platform === 'linux' ? spawnSync(executable, ['--version']).status === 0 : existsSync(executable);
  return isUsable ? executable : undefined;
}

function downloadWithPlaywright(): string | undefined {
  run('npx playwright install chromium --no-shell');
  return fromPlaywright();
}

function installWithApt(): string | undefined {
  if (!existsSync('/etc/debian_version')) return undefined;
  const aptGet = process.getuid?.() === 0 ? 'apt-get' : 'sudo apt-get';
  run(`${aptGet} update`);
  run(`${aptGet} install --yes --no-install-recommends chromium`);
  return fromPath();
}

function run(command: string): void {
  console.log(`Installing Chromium: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}
