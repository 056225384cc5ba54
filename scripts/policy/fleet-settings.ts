// Reads an admin's settings file, and refuses whatever the extension would ignore.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import { parseEmployerList } from '../../lib/readiness/employer-list';
import { readPolicy } from '../../lib/settings/policy';
import { settings as words } from '../../lib/texts/en/settings';
import schema from '../../public/policy-schema.json' with { type: 'json' };
import { extensionIdOf } from '../chromium/extension-id';
import { PUBLIC_KEY } from '../public-key';

export interface Setting {
  key: string;
  description: string;
  value: string | number | boolean;
}

export interface Fleet {
  extensionId: string;
  /** In the order of the schema. */
  settings: Setting[];
}

const fileSchema = z.looseObject({
  extensionId: z.optional(z.string().check(z.regex(/^[a-p]{32}$/))),
  requiredDocumentsFile: z.optional(z.string()),
});

export function readFleet(path: string): Fleet {
  const file = fileSchema.safeParse(readJson(path));
  if (!file.success) {
    throw new Error(
      `${path} must hold one object. Its extensionId is 32 letters from a to p, and its requiredDocumentsFile a path.`,
    );
  }
  const { extensionId = extensionIdOf(Buffer.from(PUBLIC_KEY, 'base64')), requiredDocumentsFile, ...given } = file.data;
  if (requiredDocumentsFile !== undefined) {
    if ('requiredDocuments' in given) throw new Error('Give requiredDocuments or requiredDocumentsFile, not both.');
    given.requiredDocuments = readFileSync(resolve(dirname(path), requiredDocumentsFile), 'utf8');
  }

  const { settings, invalidKeys } = readPolicy(given);
  if (invalidKeys.length > 0) throw new Error(invalidKeys.map(describeInvalid).join('\n'));
  if (settings.requiredDocuments !== undefined) settings.requiredDocuments = listOnOneLine(settings.requiredDocuments);
  const values = new Map(Object.entries(settings));
  return {
    extensionId,
    settings: Object.entries(schema.properties).flatMap(([key, { description }]) => {
      const value = values.get(key);
      return value === undefined ? [] : [{ key, description, value }];
    }),
  };
}

function readJson(path: string): unknown {
  // Trimming also drops the byte order mark that Windows editors write.
  const text = readFileSync(path, 'utf8').trim();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${path}: ${words.requirements.problems.notJson()}`, { cause });
  }
}

function describeInvalid(key: string): string {
  const known = new Map(Object.entries(schema.properties)).get(key);
  return known ? `${key} is invalid. It is of type ${known.type}. ${known.description}` : `${key} is not a known key.`;
}

/** A string in a .reg file cannot hold a line break. */
function listOnOneLine(text: string): string {
  const { problem } = parseEmployerList(text);
  if (!problem) return JSON.stringify(JSON.parse(text.trim()));
  const fault = words.requirements.problems[problem.kind]('detail' in problem ? problem.detail : '');
  throw new Error(`The list of required documents is invalid. ${fault}`);
}
