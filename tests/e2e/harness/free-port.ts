import { once } from 'node:events';
import type { Server } from 'node:http';
import { z } from 'zod';

export async function listenOnFreePort(listener: Server) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return z.object({ port: z.number() }).parse(listener.address()).port;
}
