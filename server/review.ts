import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseWholeNumber, runCommand } from './command-line';
import { DEFAULT_DATA_FOLDER, databasePath } from './data-folder';
import { openMigrated } from './database/migrate';
import type { Database } from './database/schema';
import { decide, listWaiting } from './documents/review-queue';

const USAGE = 'Usage: npm run review -- [verify <id> | reject <id>] [--data <folder>]';

async function printWaiting(db: Database): Promise<void> {
  const waiting = await listWaiting(db);
  if (waiting.length === 0) console.log('No documents are waiting for verification.');
  for (const { id, nip, crewName, documentName, number } of waiting) {
    console.log(`${id}  ${nip} ${crewName}  ${documentName}  ${number ?? '(no number)'}`);
  }
}

async function carryOut(db: Database, [action, idText, ...extra]: string[]): Promise<void> {
  if (action === undefined) return printWaiting(db);
  if ((action !== 'verify' && action !== 'reject') || idText === undefined || extra.length > 0) throw new Error(USAGE);
  const id = parseWholeNumber('The id', idText, 1);
  await decide(db, id, action === 'verify' ? 'approved' : 'rejected', new Date());
  console.log(`${action === 'verify' ? 'Verified' : 'Rejected'} document ${id}.`);
}

async function review(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { data: { type: 'string', default: DEFAULT_DATA_FOLDER } },
    allowPositionals: true,
  });
  const path = databasePath(values.data);
  if (!existsSync(path)) throw new Error(`No database at ${path}. Start the server first, or name its --data folder.`);
  const db = await openMigrated(path);
  try {
    await carryOut(db, positionals);
  } finally {
    await db.destroy();
  }
}

await runCommand(review);
