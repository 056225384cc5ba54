import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface LockedPackage {
  version: string;
  license?: string;
  dev?: boolean;
  devOptional?: boolean;
}

/** A development package, of which a little is bundled all the same. */
const BUNDLED_TOOLS = ['node_modules/wxt', 'node_modules/@wxt-dev/browser'];

/** The licence of every package that can end up in the extension. */
export function licenceNotices(): string {
  const { packages }: { packages: Record<string, LockedPackage> } = JSON.parse(
    readFileSync('package-lock.json', 'utf8'),
  );
  const notices = Object.entries(packages)
    .filter(
      ([folder, { dev, devOptional }]) =>
        existsSync(folder) && (!(dev || devOptional) || BUNDLED_TOOLS.includes(folder)),
    )
    .map(([folder, { version, license = 'see below' }]) => {
      const texts = readdirSync(folder)
        .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
        .map((name) => readFileSync(join(folder, name), 'utf8').trim());
      return [`${folder.replace(/.*node_modules\//, '')} ${version} (${license})`, ...texts].join('\n\n');
    });
  return ['This extension contains the following packages. Their sources are published on npm.', ...notices].join(
    `\n\n${'-'.repeat(80)}\n`,
  );
}
