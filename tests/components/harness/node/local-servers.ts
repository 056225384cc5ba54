// Runs the real local server inside Vite's, once for each test. `../server.ts` is the page's side of it.
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { sql } from 'kysely';
import { createApp } from '../../../../server/app';
import { databasePath, filesPath } from '../../../../server/data-folder';
import { decide } from '../../../../server/documents/review-queue';
import { openServices } from '../../../../server/services';

const running = new Map();

async function start(id: string, { now, copyOf }) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'cdss-test-'));
  if (copyOf) {
    const { services } = running.get(copyOf);
    await sql`vacuum into ${databasePath(dataFolder)}`.execute(services.db);
    await cp(services.filesFolder, filesPath(dataFolder), { recursive: true });
  }
  const state = { now, log: [] };
  const services = await openServices({
    dataFolder,
    callsPerMinute: 6000,
    now: () => new Date(state.now),
    log: (line) => state.log.push(line),
  });
  running.set(id, { state, services, app: createApp(services) });
}

async function stop(id: string) {
  const { services } = running.get(id);
  running.delete(id);
  await services.db.destroy();
  await rm(services.dataFolder, { recursive: true, maxRetries: 3 });
}

const control = new Hono()
  .post('/:id/start', async (c) => {
    await start(c.req.param('id'), await c.req.json());
    return c.json(null);
  })
  .post('/:id/stop', async (c) => {
    await stop(c.req.param('id'));
    return c.json(null);
  })
  .post('/:id/log', (c) => c.json(running.get(c.req.param('id')).state.log))
  .post('/:id/review', async (c) => {
    const { services } = running.get(c.req.param('id'));
    const { versionId, verdict } = await c.req.json();
    await decide(services.db, versionId, verdict, services.now());
    return c.json(null);
  })
  .all('/:id/call', async (c) => {
    const { method, headers } = c.req.raw;
    const body = method === 'GET' ? null : await c.req.arrayBuffer();
    const { state, app } = running.get(c.req.param('id'));
    state.now = Number(c.req.query('now'));
    return app.request(c.req.query('url'), { method, headers, body });
  });

export const listener = getRequestListener(control.fetch, { overrideGlobalObjects: false });

export const stopAll = () => Promise.all([...running.keys()].map(stop));
