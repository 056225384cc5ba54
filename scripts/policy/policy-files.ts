import { app } from '../../lib/texts/en/app';
import type { Fleet } from './fleet-settings';
import { profileFile } from './profile-file';
import { registryFile } from './registry-file';

/** Each browser reads only its own key, domain and folder. */
const BROWSERS = [
  { name: 'Chrome', registry: 'Google\\Chrome', domain: 'com.google.Chrome', folder: '/etc/opt/chrome' },
  { name: 'Edge', registry: 'Microsoft\\Edge', domain: 'com.microsoft.Edge', folder: '/etc/opt/edge' },
];

export interface PolicyFile {
  name: string;
  content: Buffer;
  howToInstall: string;
}

export function policyFiles({ extensionId: id, settings }: Fleet): PolicyFile[] {
  const values = Object.fromEntries(settings.map(({ key, value }) => [key, value]));
  return BROWSERS.flatMap(({ name, registry, domain, folder }) => [
    {
      name: `${name.toLowerCase()}-windows.reg`,
      content: registryFile(
        `HKEY_LOCAL_MACHINE\\Software\\Policies\\${registry}\\3rdparty\\extensions\\${id}\\policy`,
        settings,
      ),
      howToInstall: 'reg import, as an administrator',
    },
    {
      name: `${name.toLowerCase()}-macos.mobileconfig`,
      content: profileFile(`${domain}.extensions.${id}`, `${app.name} in ${name}`, settings),
      howToInstall: 'install as a configuration profile',
    },
    {
      name: `${name.toLowerCase()}-linux.json`,
      content: Buffer.from(`${JSON.stringify({ '3rdparty': { extensions: { [id]: values } } }, null, 2)}\n`),
      howToInstall: `copy to ${folder}/policies/managed/`,
    },
  ]);
}
