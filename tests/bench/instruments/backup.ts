import type { Extension } from '../../e2e/harness/browser/extension';
import { PASSPHRASE } from '../../steps/backup-passphrase';

/** As large as two converted photos in one PDF. */
export const FILE_BYTES = 500_000;

/** Adds kept files of random bytes until there are so many. */
export function keepFiles(extension: Extension, count: number) {
  return extension.evaluate(
    async ({ count, size }) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const { person } = (await chrome.storage.local.get('auth:user'))['auth:user'].identity;
      const database = await result(indexedDB.open('files'));
      const bytes = Uint8Array.from({ length: size }, () => Math.random() * 256);
      const entries = [];
      for (let index = 0; index < count; index++) {
        const key = `bench-${index}`;
        await result(
          database.transaction('files', 'readwrite').objectStore('files').put(bytes.buffer, `${person}:${key}`),
        );
        const file = { key, name: `${key}.pdf`, type: 'application/pdf', size };
        entries.push([`person:${person}:login:kept:version:${key}`, { documentId: key, versionId: key, file }]);
      }
      await chrome.storage.local.set(Object.fromEntries(entries));
    },
    { count, size: FILE_BYTES },
  );
}

/** How long the same library takes, in the same browser, to lock as many bytes that are in memory already. */
export async function timeEncryption(extension: Extension, origin: string, bytes: number) {
  const page = await extension.context.newPage();
  const imports = { '@noble/': '/node_modules/@noble/', '@scure/base': '/node_modules/@scure/base/index.js' };
  await page.route(`${origin}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname.startsWith('/node_modules/')
      ? route.fulfill({ path: `.${pathname}` })
      : route.fulfill({
          contentType: 'text/html',
          body: `<script type="importmap">${JSON.stringify({ imports })}</script>`,
        });
  });
  await page.goto(origin);
  const time = await page.evaluate(
    async ({ library, passphrase, bytes }) => {
      const encrypter = new (await import(library)).Encrypter();
      encrypter.setPassphrase(passphrase);
      const content = new Uint8Array(bytes).fill(1);
      const start = performance.now();
      await encrypter.encrypt(content);
      return performance.now() - start;
    },
    { library: '/node_modules/age-encryption/dist/index.js', passphrase: PASSPHRASE, bytes },
  );
  await page.close();
  return time;
}
