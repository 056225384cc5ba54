import type { Setting } from './fleet-settings';

/** In UTF-16 with a byte order mark, as Registry Editor exports it. It would misread UTF-8. */
export function registryFile(key: string, settings: Setting[]): Buffer {
  const lines = [
    'Windows Registry Editor Version 5.00',
    '',
    '; Removes what an earlier file has set.',
    `[-${key}]`,
    '',
    `[${key}]`,
    ...settings.flatMap(({ key: name, description, value }) => [`; ${description}`, `"${name}"=${dataOf(value)}`]),
    '',
  ];
  return Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`, 'utf16le');
}

/** The registry has no booleans. The browser makes them from 0 and 1, by the schema. */
function dataOf(value: Setting['value']): string {
  if (typeof value === 'string') return `"${value.replace(/["\\]/g, '\\$&')}"`;
  return `dword:${Number(value).toString(16).padStart(8, '0')}`;
}
