import { resolve } from 'node:path';
import { defineConfig, type EntrypointGroup } from 'wxt';
import { builtInEndpoint, hostPattern } from './lib/settings/endpoint';
import { chunkModules } from './scripts/chunk-modules';
import { firefoxManifest } from './scripts/firefox/manifest';
import { foldedModels } from './scripts/folded-models';
import { inlineStyles } from './scripts/inline-styles';
import { licenceNotices } from './scripts/licence-notices';
import { preloadTypeface } from './scripts/preload-typeface';
import { PUBLIC_KEY } from './scripts/public-key';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // The HEIC and JPEG 2000 decoders are WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  // Mantine and sonner write style elements.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  // The endpoint can be changed, and files may live on another host. Host permissions narrow this.
  // pdf.js fetches its fonts and decoders from the package.
  "connect-src 'self' http: https:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

// Chrome assigns no key that it uses itself, such as Alt+Shift+D.
const OPEN_PANEL = { description: '__MSG_openPanel__', suggested_key: { default: 'Alt+Shift+O' } };

const CHROMIUM_MANIFEST = {
  minimum_chrome_version: '130',
  commands: { 'open-panel': OPEN_PANEL },
  storage: { managed_schema: 'policy-schema.json' },
  // With these two, the scan reader's threads may share memory.
  cross_origin_embedder_policy: { value: 'require-corp' },
  cross_origin_opener_policy: { value: 'same-origin' },
  key: PUBLIC_KEY,
};

export default defineConfig({
  imports: false,
  modules: ['@wxt-dev/module-react'],
  manifestVersion: 3,
  manifest: ({ browser, command }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    // WXT adds `sidePanel` where there is one.
    permissions: ['storage', 'unlimitedStorage', 'alarms'],
    host_permissions: [hostPattern(builtInEndpoint(process.env.WXT_API_ENDPOINT))],
    optional_permissions: ['notifications'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    ...(browser === 'firefox' ? firefoxManifest(OPEN_PANEL) : CHROMIUM_MANIFEST),
    // The development server needs its own scripts and socket let in.
    ...(command === 'build' && { content_security_policy: { extension_pages: CONTENT_SECURITY_POLICY } }),
  }),
  // Mozilla's reviewers build the package again from these sources.
  zip: { includeSources: ['.npmrc'], excludeSources: ['tests/**', 'test-results/**', 'docs/**/*.png'] },
  vite: () => ({
    build: {
      // The browser tests hold the real budgets.
      chunkSizeWarningLimit: 1000,
      modulePreload: { polyfill: false },
    },
    plugins: [inlineStyles(), preloadTypeface(), chunkModules()],
    worker: { format: 'es', plugins: () => [foldedModels(), chunkModules()] },
  }),
  hooks: {
    // Each page is built alone. Built together they share dozens of small chunks, and every fetch delays the opening.
    'entrypoints:grouped': (_wxt, groups) => {
      const alone = groups.flatMap((group): EntrypointGroup[] =>
        Array.isArray(group) ? group.map((page) => [page]) : [group],
      );
      groups.splice(0, groups.length, ...alone);
    },
    'build:publicAssets': (_wxt, assets) => {
      assets.push({ contents: licenceNotices(), relativeDest: 'THIRD-PARTY-NOTICES.txt' });
      assets.push({
        absoluteSrc: resolve('node_modules/libheif-js/libheif-wasm/LICENSE'),
        relativeDest: 'assets/libheif-LICENSE.txt',
      });
    },
  },
});
