import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { createApp } from './app';
import { parseWholeNumber, runCommand } from './command-line';
import { DEFAULT_DATA_FOLDER } from './data-folder';
import { SAMPLE_CREW } from './seed/crew';
import { openServices } from './services';

const HOST = '127.0.0.1';

/** Resolves with the port in use, which differs from the one asked for when that is 0. */
function listen(app: Hono, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = serve({ fetch: app.fetch, hostname: HOST, port }, (address) => resolve(address.port));
    server.once('error', (error: NodeJS.ErrnoException) => {
      const busy = `Port ${port} is already in use. Stop the program that holds it, or choose another with --port.`;
      reject(error.code === 'EADDRINUSE' ? new Error(busy) : error);
    });
  });
}

async function startServer(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '8787' },
      data: { type: 'string', default: DEFAULT_DATA_FOLDER },
      'rate-limit': { type: 'string', default: '60' },
    },
  });
  const requestedPort = parseWholeNumber('--port', values.port, 0, 65535);
  const services = await openServices({
    dataFolder: values.data,
    callsPerMinute: parseWholeNumber('--rate-limit', values['rate-limit'], 1),
    now: () => new Date(),
    log: console.log,
  });
  const port = await listen(createApp(services), requestedPort);

  console.log(`CDSS server listening on http://${HOST}:${port}/api`);
  console.log('Sample sign-ins (fictitious people; their one-time codes are printed here):');
  for (const crew of SAMPLE_CREW) {
    console.log(`  ${crew.name}: Personnel ID ${crew.nip} or Maritime ID ${crew.seafarer_id}, NIK ${crew.nik}`);
  }
}

await runCommand(startServer);
