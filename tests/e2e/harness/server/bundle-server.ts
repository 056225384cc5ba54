import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';

/** Through Playwright's loader, the server's thousand modules would take every test process seconds to import. */
export async function bundleServer(outDir: string) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // libsql is native, so it is loaded from node_modules.
    ssr: { noExternal: true, external: ['libsql'] },
    build: {
      ssr: 'tests/e2e/harness/server/server-parts.ts',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'server.mjs', codeSplitting: false } },
    },
  });
  await cp('server/seed/specimen.png', join(outDir, 'specimen.png'));
  return join(outDir, 'server.mjs');
}
