import { randomInt } from 'node:crypto';
import type { Database } from '../database/schema';
import { hashSecret } from './hash-secret';

const LIFETIME_MS = 10 * 60_000;
const TRIES = 5;

/** A new code replaces the crew member's previous one. */
export async function issueCode(db: Database, crewId: number, now: Date): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await db
    .replaceInto('one_time_codes')
    .values({
      crew_id: crewId,
      code_hash: hashSecret(code),
      expires_at_ms: now.getTime() + LIFETIME_MS,
      tries_left: TRIES,
    })
    .execute();
  return code;
}

export function redeemCode(db: Database, crewId: number, code: string, now: Date): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const live = await transaction
      .updateTable('one_time_codes')
      .set((eb) => ({ tries_left: eb('tries_left', '-', 1) }))
      .where('crew_id', '=', crewId)
      .where('tries_left', '>', 0)
      .where('expires_at_ms', '>', now.getTime())
      .returning('code_hash')
      .executeTakeFirst();
    if (live?.code_hash !== hashSecret(code)) return false;
    await transaction.deleteFrom('one_time_codes').where('crew_id', '=', crewId).execute();
    return true;
  });
}
