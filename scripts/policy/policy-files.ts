import { app } from '../../lib/texts/en/app';
import { GECKO_ID } from '../firefox/manifest';
import type { Fleet, Setting } from './fleet-settings';
import { profileFile } from './profile-file';
import { registryFile } from './registry-file';

const CHROME_STORE = 'https://clients2.google.com/service/update2/crx';
const EDGE_STORE = 'https://edge.microsoft.com/extensionwebstorebase/v1/crx';

interface Browser {
  name: string;
  registry: string;
  domain: string;
  folder: string;
  /** The update address of each store that it installs from. A bare id would mean the browser's own store. */
  stores: Partial<Record<Fleet['installFrom'], string>>;
}

/** Each browser reads only its own key, domain and folder. */
const BROWSERS: Browser[] = [
  {
    name: 'Chrome',
    registry: 'Google\\Chrome',
    domain: 'com.google.Chrome',
    folder: '/etc/opt/chrome',
    stores: { chrome: CHROME_STORE },
  },
  {
    name: 'Edge',
    registry: 'Microsoft\\Edge',
    domain: 'com.microsoft.Edge',
    folder: '/etc/opt/edge',
    stores: { chrome: CHROME_STORE, edge: EDGE_STORE },
  },
];

export interface PolicyFile {
  name: string;
  content: Buffer;
  howToInstall: string;
}

type Values = Record<string, Setting['value']>;

export function policyFiles(fleet: Fleet): PolicyFile[] {
  const values = Object.fromEntries(fleet.settings.map(({ key, value }) => [key, value]));
  return [...chromiumFiles(fleet, values), firefoxFile(fleet, values)];
}

const jsonFile = (content: object): Buffer => Buffer.from(`${JSON.stringify(content, null, 2)}\n`);

/** Firefox reads the same file on every system. */
function firefoxFile({ firefoxInstallUrl }: Fleet, values: Values): PolicyFile {
  const install = firefoxInstallUrl && {
    ExtensionSettings: {
      [GECKO_ID]: { installation_mode: 'force_installed', install_url: firefoxInstallUrl, default_area: 'navbar' },
    },
  };
  return {
    name: 'policies.json',
    content: jsonFile({ policies: { ...install, '3rdparty': { Extensions: { [GECKO_ID]: values } } } }),
    howToInstall: `copy to /etc/firefox/policies/ or Firefox's "distribution" folder${install ? '. It also installs the add-on' : ''}`,
  };
}

function chromiumFiles({ extensionId: id, installFrom, settings }: Fleet, values: Values): PolicyFile[] {
  return BROWSERS.flatMap(({ name, registry, domain, folder, stores }) => {
    const forceInstall = stores[installFrom] && `${id};${stores[installFrom]}`;
    const browserPolicy = forceInstall ? { ExtensionInstallForcelist: [forceInstall] } : undefined;
    const extensionDomain = `${domain}.extensions.${id}`;
    const linuxPolicy = { ...browserPolicy, '3rdparty': { extensions: { [id]: values } } };
    return [
      {
        name: `${name.toLowerCase()}-windows.reg`,
        content: registryFile(`HKEY_LOCAL_MACHINE\\Software\\Policies\\${registry}`, id, settings, forceInstall),
        howToInstall: 'reg import, as an administrator',
      },
      {
        name: `${name.toLowerCase()}-macos.mobileconfig`,
        content: profileFile(extensionDomain, `${app.name} in ${name}`, {
          ...(browserPolicy && { [domain]: browserPolicy }),
          [extensionDomain]: values,
        }),
        howToInstall: 'install as a configuration profile',
      },
      {
        name: `${name.toLowerCase()}-linux.json`,
        content: jsonFile(linuxPolicy),
        howToInstall: `copy to ${folder}/policies/managed/`,
      },
    ];
  });
}
