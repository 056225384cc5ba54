import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { authRoutes } from './auth/routes';
import { findSession } from './auth/sessions';
import { catalogueRoutes } from './catalogue/routes';
import { documentRoutes } from './documents/routes';
import { fileRoutes } from './files/routes';
import { Refusal } from './http/answers';
import { rateLimit } from './http/rate-limit';
import type { Services } from './services';

const MAX_BODY_BYTES = 12 * 1024 * 1024;

export function createApp(services: Services): Hono {
  // Guests all arrive from the loopback address, so they count as one caller.
  async function callerOf(c: Context): Promise<string> {
    const session = await findSession(services.db, c.req.header('Authorization'));
    return session?.crew.nip ?? 'guest';
  }

  return new Hono()
    .use('/api/*', rateLimit({ callsPerMinute: services.callsPerMinute, now: services.now, callerOf }))
    .use('/api/*', bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.json({ message: '' }, 413) }))
    .get('/api/health', (c) => c.json({ status: 'ok' }))
    .route('/api', authRoutes(services))
    .route('/api', catalogueRoutes(services))
    .route('/api/cdss', documentRoutes(services))
    .route('/files', fileRoutes(services))
    .notFound((c) => c.json({ message: '' }, 404))
    .onError((error, c) => {
      if (error instanceof Refusal) return c.json({ message: error.message, errors: error.fieldErrors }, error.status);
      services.log(`${c.req.method} ${c.req.path} failed: ${error.stack}`);
      return c.json({ message: 'Server Error' }, 500);
    });
}
