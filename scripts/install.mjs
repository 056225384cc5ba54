// Plain JavaScript, because it runs before any package exists.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} lockfile */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const { '': _project, ...locked } = packagesIn('package-lock.json');
// npm's own record of what it put in node_modules.
const installed = packagesIn('node_modules/.package-lock.json');

const isUpToDate = Object.entries(locked).every(([folder, { version, optional }]) =>
  // Optional packages built for other platforms are rightly absent.
  folder in installed ? installed[folder].version === version && existsSync(folder) : optional,
);

if (!isUpToDate) {
  console.log('Installing packages...');
  process.exitCode =
    spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' }).status ?? 1;
}
