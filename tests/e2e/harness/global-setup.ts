import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findOrInstallChromium } from '../../../scripts/chromium/install';
import { LocalServer } from './server/local-server';
import { bundleServer, fromSource } from './server/programs';

/** Does the slow work once per run. Test processes learn the results through the environment. */
export default async function globalSetup() {
  const extensionDir = resolve(process.env.EXTENSION_DIR ?? '.output/chrome-mv3');
  if (!existsSync(join(extensionDir, 'manifest.json'))) {
    throw new Error(`There is no built extension in ${extensionDir}. Run "npm run build" first.`);
  }
  process.env.EXTENSION_DIR = extensionDir;
  process.env.CHROMIUM_PATH = findOrInstallChromium();

  // Inside the project, where the bundled server can find its packages.
  await mkdir('.output', { recursive: true });
  const runDir = await mkdtemp(resolve('.output/e2e-'));
  process.env.SERVER_BUNDLE_DIR = join(runDir, 'server');
  await bundleServer(process.env.SERVER_BUNDLE_DIR);

  process.env.SEEDED_DATA_DIR = join(runDir, 'seeded');
  const server = new LocalServer(fromSource, process.env.SEEDED_DATA_DIR);
  await server.start();
  await server.stop();

  return () => rm(runDir, { recursive: true });
}
