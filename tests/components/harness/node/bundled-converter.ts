// A test starts several converter threads. Unbundled, each would fetch hundreds of modules from Vite.
import { getMimeType } from 'hono/utils/mime';
import { build, type Plugin, type ResolvedConfig } from 'vite';

const SOURCE = '/lib/scans/converter/worker.ts';

/** The thread's files by address. All of them lie beside the source's own, so that they find each other. */
async function bundle({ root }: ResolvedConfig, define: Record<string, string>) {
  const { output } = await build({
    root,
    define,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
      assetsDir: 'lib/scans/converter',
      rolldownOptions: { input: root + SOURCE, output: { entryFileNames: SOURCE.slice(1) } },
    },
  });
  return new Map(output.map(({ fileName, code, source }) => [`/${fileName}`, code ?? source]));
}

export function bundledConverter(define: Record<string, string>): Plugin {
  let bundling: ReturnType<typeof bundle> | undefined;
  return {
    name: 'bundled-converter',
    configureServer({ config, middlewares }) {
      middlewares.use(async (request, response, next) => {
        const [path] = request.url.split('?');
        if (path === SOURCE) bundling ??= bundle(config, define);
        const content = path.startsWith('/lib/scans/converter/') && (await bundling)?.get(path);
        if (!content) return next();
        const type = path === SOURCE ? 'text/javascript' : (getMimeType(path) ?? 'application/octet-stream');
        response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' }).end(content);
      });
    },
  };
}
