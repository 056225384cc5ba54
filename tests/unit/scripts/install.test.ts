import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { isInRange } from '../../../scripts/node-range.mjs';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
let project: string;

function write(path: string, text: string) {
  writeFileSync(join(project, path), text, { mode: 0o755 });
}

/** Puts an `npm` first on the path that only says that it ran. */
function fakeNpm(exitCode: number) {
  write('bin/npm', `#!/bin/sh\necho npm ran\nexit ${exitCode}\n`);
  write('bin/npm.cmd', `@echo npm ran\r\n@exit /b ${exitCode}\r\n`);
}

function lock(path: string, version: string) {
  write(path, JSON.stringify({ packages: { 'node_modules/a': { version } } }));
}

function installOn(node: string) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', pretend, resolve('scripts/install.mjs')],
    {
      cwd: project,
      env: { ...process.env, PATH: join(project, 'bin') + delimiter + process.env.PATH },
      encoding: 'utf8',
    },
  );
  return { status, installed: stdout.includes('npm ran'), stderr };
}

beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), 'cdss-install-'));
  for (const folder of ['bin', 'node_modules/a']) mkdirSync(join(project, folder), { recursive: true });
  write('package.json', JSON.stringify({ engines }));
  lock('package-lock.json', '1.0.0');
  lock('node_modules/.package-lock.json', '1.0.0');
  fakeNpm(0);
  return () => rmSync(project, { recursive: true });
});

test.each([
  ['18.20.8', false],
  ['20.9.0', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['20.20.2', true],
  ['21.7.3', false],
  ['22.12.0', false],
  ['22.13.0', true],
  ['24.0.0', true],
])('Node %s is supported: %s', (version, supported) => {
  expect(isInRange(version, engines.node)).toBe(supported);
});

test('a range in another form is refused, not misread', () => {
  expect(() => isInRange('22.13.0', '>=22.13.1')).toThrow('Cannot read ">=22.13.1"');
});

test('an unsupported Node is told which ones work, and nothing is installed', () => {
  expect(installOn('22.12.0')).toEqual({
    status: 1,
    installed: false,
    stderr: expect.stringContaining(`needs Node ${engines.node}, and this is Node 22.12.0`),
  });
});

test('packages are installed again only after a change of Node or of the lockfile', () => {
  expect(installOn('20.19.0')).toMatchObject({ status: 0, installed: true });
  expect(installOn('20.19.0')).toMatchObject({ status: 0, installed: false });
  expect(installOn('24.0.0')).toMatchObject({ status: 0, installed: true });
  expect(installOn('24.0.0')).toMatchObject({ status: 0, installed: false });
  lock('package-lock.json', '2.0.0');
  expect(installOn('24.0.0')).toMatchObject({ status: 0, installed: true });
});

test('a failed install stops the command, and is tried again the next time', () => {
  fakeNpm(7);
  expect(installOn('24.0.0')).toMatchObject({ status: 7, installed: true });
  fakeNpm(0);
  expect(installOn('24.0.0')).toMatchObject({ status: 0, installed: true });
});
