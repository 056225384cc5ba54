import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unpackedExtensionId } from './extension-id';
import { chromiumFlags } from './flags';
import { findOrInstallChromium } from './install';

/** Shows a Chromium window with the extension loaded, and resolves when the user closes it. */
export async function runTrialBrowser(extensionDir: string, profileDir: string, signal: AbortSignal): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('There is no display.');
  }
  const executable = findOrInstallChromium();
  pinToToolbar(extensionDir, profileDir);
  // Chromium would go on running the worker that it cached from an earlier build.
  rmSync(join(profileDir, 'Default', 'Service Worker'), { recursive: true, force: true });

  const browser = spawn(executable, [...chromiumFlags(extensionDir, profileDir), 'about:blank'], {
    signal,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // Chromium's log would bury the one-time codes, so its end is shown only after a failure.
  let log = '';
  browser.stderr.on('data', (chunk: Buffer) => {
    log = (log + chunk).slice(-2000);
  });
  const [exitCode] = await once(browser, 'close');
  if (exitCode !== 0) throw new Error(`Chromium failed:\n${log}`);
}

/** Unpinned, the icon and its badge are hidden in the extensions menu. */
function pinToToolbar(extensionDir: string, profileDir: string): void {
  const preferences = join(profileDir, 'Default', 'Preferences');
  if (existsSync(preferences)) return;
  mkdirSync(dirname(preferences), { recursive: true });
  writeFileSync(
    preferences,
    JSON.stringify({ extensions: { pinned_extensions: [unpackedExtensionId(extensionDir)] } }),
  );
}
