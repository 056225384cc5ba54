import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findOrInstallChromium } from '../../../scripts/chromium/install';
import { bundleServer } from './server/bundle-server';

export default function globalSetup() {
  process.env.CHROMIUM_PATH = findOrInstallChromium();
  return prepareRun('.output/chrome-mv3');
}

/** Does the slow work once per run. Test processes learn the results through the environment. */
export async function prepareRun(buildDir: string) {
  const extensionDir = resolve(process.env.EXTENSION_DIR ?? buildDir);
  if (!existsSync(join(extensionDir, 'manifest.json'))) {
    throw new Error(`There is no built extension in ${extensionDir}. Run "npm run build" first.`);
  }
  process.env.EXTENSION_DIR = extensionDir;

  // In node_modules, where the bundle finds libsql and Playwright does not compile it.
  const bundleDir = await mkdtemp(resolve('node_modules/.cdss-test-'));
  process.env.SERVER_BUNDLE = await bundleServer(bundleDir);

  const runDir = await mkdtemp(join(tmpdir(), 'cdss-test-'));
  process.env.RUN_DIR = runDir;

  return () => Promise.all([bundleDir, runDir].map((dir) => rm(dir, { recursive: true, maxRetries: 3 })));
}
