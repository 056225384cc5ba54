// Plain JavaScript, because it runs before any package exists, and on a Node that may be too old.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isInRange } from './node-range.mjs';

// npm picks native packages by Node's version and platform, and leaves out the others without a word.
const THIS_NODE = `${process.versions.node} ${process.platform} ${process.arch}`;
const INSTALLED_WITH = 'node_modules/.installed-with';

/** @param {string} lockfile */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

function hasLockedPackages() {
  const { '': _project, ...locked } = packagesIn('package-lock.json');
  // npm's own record of what it put in node_modules.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(locked).every(([folder, { version, optional }]) =>
    // Optional packages built for other platforms are rightly absent.
    folder in installed ? installed[folder].version === version && existsSync(folder) : optional,
  );
}

function wasInstalledWithThisNode() {
  return existsSync(INSTALLED_WITH) && readFileSync(INSTALLED_WITH, 'utf8') === THIS_NODE;
}

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!isInRange(process.versions.node, engines.node)) {
  console.error(
    `This project needs Node ${engines.node}, and this is Node ${process.versions.node}.\n` +
      'Install the current LTS from https://nodejs.org, and run the command again.',
  );
  process.exit(1);
}

if (!wasInstalledWithThisNode() || !hasLockedPackages()) {
  console.log(`Installing packages for Node ${process.versions.node}...`);
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status || 1);
  writeFileSync(INSTALLED_WITH, THIS_NODE);
}
