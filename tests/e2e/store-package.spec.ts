import { execFile } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import project from '../../package.json' with { type: 'json' };
import { Extension } from './harness/browser/extension';
import { expect, test } from './harness/fixtures';
import { expectCounts, findRow } from './steps/dashboard';
import { readZip } from './steps/export';
import { ECDIS, filesOnServer, fillForm, openCreateForm, submitForReview, upload } from './steps/form';
import { signIn } from './steps/sign-in';

const SOURCES = [
  'components',
  'entrypoints',
  'lib',
  'public',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'wxt.config.ts',
];

/** In a copy, so that no package for a test's endpoint is ever left where a release is looked for. */
async function zipInCopy(folder: string, endpoint: string) {
  for (const source of SOURCES) await cp(source, join(folder, source), { recursive: true });
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  // An install in the copy would empty the real node_modules through the link.
  await writeFile(join(folder, 'scripts/install.mjs'), '');
  const env = { ...process.env, WXT_API_ENDPOINT: endpoint };
  await promisify(execFile)('npm run zip', { cwd: folder, env, shell: true });
  const name = `${project.name}-${project.version}-chrome.zip`;
  expect(await readdir(join(folder, '.output'))).toContain(name);
  const files = await readZip(await readFile(join(folder, '.output', name)));
  await rm(folder, { recursive: true });
  // Folders have entries of their own.
  return new Map([...files].filter(([path]) => !path.endsWith('/')));
}

test("the store package, built for an employer's server and unpacked elsewhere, runs the main job", async ({
  tempDir,
  server,
  faultProxy,
  timezoneId,
}) => {
  const files = await zipInCopy(join(tempDir, 'checkout'), faultProxy.endpoint.replace('127.0.0.1', 'localhost'));

  const manifest = JSON.parse(String(files.get('manifest.json')));
  expect(manifest).not.toHaveProperty('key');
  expect(manifest.host_permissions).toEqual(['http://localhost/*']);
  const notices = String(files.get('THIRD-PARTY-NOTICES.txt'));
  for (const [name, version] of Object.entries(project.dependencies))
    expect(notices).toContain(`\n${name} ${version} (`);
  expect(String(files.get('assets/libheif-LICENSE.txt'))).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  const libheif = await readFile('node_modules/libheif-js/libheif-wasm/libheif-bundle.mjs');
  expect([...files].filter(([, bytes]) => bytes.equals(libheif)).map(([path]) => path)).toEqual([
    expect.stringMatching(/^assets\/libheif-bundle-.+\.mjs$/),
  ]);

  const extensionDir = join(tempDir, 'unpacked');
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(extensionDir, path)), { recursive: true });
    await writeFile(join(extensionDir, path), bytes);
  }
  const extension = new Extension({ profileDir: join(tempDir, 'profile'), extensionDir, timezoneId });
  try {
    await extension.launch();
    const page = await extension.welcomePage();
    await page.getByRole('link', { name: 'Sign in' }).click();
    await signIn(page, server);
    await expectCounts(page, [14, 2, 4, 2]);
    await expect.poll(() => extension.badge()).toMatchObject({ text: '8' });
    await openCreateForm(page);
    await fillForm(page, { ...ECDIS, file: upload('IMG_0003.heic') });
    await submitForReview(page);
    await expect(await findRow(page, ECDIS.number)).toContainText('Waiting for verification');
    expect(await filesOnServer(await server.signIn(), ECDIS.number)).toHaveLength(1);
    expect(extension.pageErrors).toEqual([]);
  } finally {
    await extension.kill();
  }
});
