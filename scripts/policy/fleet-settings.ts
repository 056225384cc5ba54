// Reads an admin's settings file, and refuses whatever the extension would ignore.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import { type ListFile, readListFile } from '../../lib/readiness/list-file/read-list-file';
import { describeUnknownNames } from '../../lib/readiness/list-file/unknown-names';
import { readPolicy } from '../../lib/settings/policy';
import { listFile as words } from '../../lib/texts/en/list-file';
import schema from '../../public/policy-schema.json' with { type: 'json' };
import { extensionIdOf } from '../chromium/extension-id';
import { PUBLIC_KEY } from '../public-key';

const UNPACKED_ID = extensionIdOf(Buffer.from(PUBLIC_KEY, 'base64'));

const installFromSchema = z.enum(['chrome', 'edge', 'none']);

export interface Setting {
  key: string;
  description: string;
  value: string | number | boolean;
}

export interface Fleet {
  extensionId: string;
  /** The store that the browser installs the extension from. */
  installFrom: z.infer<typeof installFromSchema>;
  /** Where Firefox fetches the signed package. */
  firefoxInstallUrl?: string;
  /** In the order of the schema. */
  settings: Setting[];
  /** What the admin should check in the list. */
  notes: string[];
}

const fileSchema = z.looseObject({
  extensionId: z.optional(z.string().check(z.regex(/^[a-p]{32}$/))),
  installFrom: z.optional(installFromSchema),
  firefoxInstallUrl: z.optional(z.url({ protocol: /^(https|file)$/ })),
  requiredDocumentsFile: z.optional(z.string()),
});

const SPREADSHEET = /\.(xls[xm]?|ods|[ct]sv)$/i;

/** A spreadsheet stands for a settings file that names only it. */
export async function readFleet(path: string): Promise<Fleet> {
  const file = fileSchema.safeParse(
    SPREADSHEET.test(path) ? { requiredDocumentsFile: basename(path) } : readJson(path),
  );
  if (!file.success) {
    throw new Error(
      `${path} must hold one object. Its extensionId is 32 letters from a to p, its installFrom "chrome", "edge" or "none", its firefoxInstallUrl an https or file address, and its requiredDocumentsFile a path.`,
    );
  }
  const {
    extensionId = UNPACKED_ID,
    installFrom = extensionId === UNPACKED_ID ? 'none' : 'chrome',
    firefoxInstallUrl,
    requiredDocumentsFile,
    ...given
  } = file.data;
  if (extensionId === UNPACKED_ID && installFrom !== 'none') {
    throw new Error('installFrom needs the extensionId that the store assigned. No store has the unpacked id.');
  }
  const { settings, invalidKeys } = readPolicy(given);
  if (invalidKeys.length > 0) throw new Error(invalidKeys.map(describeInvalid).join('\n'));

  let listFile: ListFile | undefined;
  if (requiredDocumentsFile !== undefined) {
    if ('requiredDocuments' in given) throw new Error('Give requiredDocuments or requiredDocumentsFile, not both.');
    listFile = await readList(requiredDocumentsFile, readFileSync(resolve(dirname(path), requiredDocumentsFile)));
  } else if (settings.requiredDocuments !== undefined) {
    listFile = await readList('requiredDocuments', settings.requiredDocuments);
  }
  settings.requiredDocuments = listFile?.text;
  settings.officeEmail ??= listFile?.email;
  settings.officeWhatsApp ??= listFile?.whatsApp;

  const values = new Map(Object.entries(settings));
  return {
    extensionId,
    installFrom,
    firefoxInstallUrl,
    settings: Object.entries(schema.properties).flatMap(([key, { description }]) => {
      const value = values.get(key);
      return value === undefined ? [] : [{ key, description, value }];
    }),
    notes: listFile ? [...listFile.notes, ...describeUnknownNames(listFile.list, null, words)] : [],
  };
}

function readJson(path: string): unknown {
  // Trimming also drops the byte order mark that Windows editors write.
  const text = readFileSync(path, 'utf8').trim();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${path}: ${words.problems.notJson()}`, { cause });
  }
}

function describeInvalid(key: string): string {
  const known = new Map(Object.entries(schema.properties)).get(key);
  return known ? `${key} is invalid. It is of type ${known.type}. ${known.description}` : `${key} is not a known key.`;
}

async function readList(name: string, content: Uint8Array<ArrayBuffer> | string): Promise<ListFile> {
  const { value, problem } = await readListFile(new File([content], name), words);
  if (!value) throw new Error(`${words.fileIgnored(name)} ${problem}`);
  return value;
}
