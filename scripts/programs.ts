import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** Where programs with these names would be. */
export function onPath(names: string[]): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

export function runInstaller(command: string): void {
  console.log(`Installing a browser: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}
