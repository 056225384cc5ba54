import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'wxt';
import { runTrialBrowser } from './chromium/trial-browser';
import { copySampleScans } from './sample-scans';

const EXTENSION_DIR = resolve('.output/chrome-mv3');
const PROFILE_DIR = resolve('.data/profile');
const SAMPLES_DIR = resolve('.data/sample-scans');

const LOAD_BY_HAND = `The server keeps running. To load the extension by hand, open chrome://extensions in Chrome or Chromium,
turn on "Developer mode", click "Load unpacked" and choose

  ${EXTENSION_DIR}
`;

const { port = '8787' } = parseArgs({ options: { port: { type: 'string' } } }).values;

const ending = new AbortController();
const server = spawn(process.execPath, ['--import', 'tsx', 'server/main.ts', '--port', port], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
// The server explains its own failures, a busy port among them.
server.on('exit', (code) => process.exit(code ?? 0));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
process.on('exit', () => {
  ending.abort();
  server.kill();
});

// The server's first words are the sample sign-ins. They are held back so that the build's log does not bury them.
await once(server.stdout, 'readable');
// The trial talks to the local server, whatever endpoint a .env file names.
process.env.WXT_API_ENDPOINT = `http://127.0.0.1:${port}/api`;
await build();
await copySampleScans(SAMPLES_DIR);
console.log(`\nTo try Import Documents, drop this folder of fictitious scans on the dashboard:\n\n  ${SAMPLES_DIR}`);
console.log("\nClick the extension's icon in the browser's toolbar to sign in. Ctrl+C ends everything.\n");
server.stdout.pipe(process.stdout);

try {
  await runTrialBrowser(EXTENSION_DIR, PROFILE_DIR, ending.signal);
  process.exit();
} catch (error) {
  console.log(`No browser was opened. ${error instanceof Error ? error.message : error}\n${LOAD_BY_HAND}`);
}
