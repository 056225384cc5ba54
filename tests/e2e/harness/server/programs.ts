import { join } from 'node:path';
import { build } from 'vite';

/** Node's arguments for one of the server's two programs. */
export type Programs = (name: 'main' | 'review') => string[];

export const fromSource: Programs = (name) => ['--import', 'tsx', `server/${name}.ts`];

export function fromBundle(bundleDir: string): Programs {
  return (name) => [join(bundleDir, `${name}.mjs`)];
}

/** Every test starts a server, and most of a start from source goes on loading modules one by one. */
export async function bundleServer(bundleDir: string) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // libsql is native, so it is loaded from node_modules.
    ssr: { noExternal: true, external: ['libsql'] },
    build: {
      ssr: true,
      outDir: bundleDir,
      rolldownOptions: {
        input: ['server/main.ts', 'server/review.ts'],
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' },
      },
    },
  });
}
