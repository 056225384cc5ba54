import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Hono } from 'hono';
import { findVersion } from '../documents/queries';
import { Refusal } from '../http/answers';
import type { Services } from '../services';
import { isValidFileUrl } from './signed-url';

export function fileRoutes({ db, filesFolder, signingKey, now }: Services): Hono {
  return new Hono().get('/:id', async (c) => {
    if (!isValidFileUrl(signingKey, new URL(c.req.url), now())) throw new Refusal(403, 'Invalid signature.');
    const version = await findVersion(db, c.req.param('id'));
    return c.body(new Uint8Array(await readFile(join(filesFolder, version.file_name))), 200, {
      'Content-Type': version.file_mime,
      'Content-Disposition': `inline; filename="document-${version.id}${extname(version.file_name)}"`,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    });
  });
}
