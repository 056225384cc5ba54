import { randomBytes } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { CrewMember, Database } from '../database/schema';
import { Refusal } from '../http/answers';
import { hashSecret } from './hash-secret';

interface Session {
  crew: CrewMember;
  tokenHash: string;
}

export interface SignedIn {
  Variables: { session: Session };
}

export async function issueToken(db: Database, crewId: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ token_hash: hashSecret(token), crew_id: crewId })
    .execute();
  return token;
}

export async function revokeSession(db: Database, session: Session): Promise<void> {
  await db.deleteFrom('tokens').where('token_hash', '=', session.tokenHash).execute();
}

export async function findSession(db: Database, authorization: string | undefined): Promise<Session | undefined> {
  const token = authorization?.match(/^Bearer (.+)$/)?.[1];
  if (token === undefined) return undefined;
  const tokenHash = hashSecret(token);
  const crew = await db
    .selectFrom('crew_members')
    .innerJoin('tokens', 'tokens.crew_id', 'crew_members.id')
    .where('token_hash', '=', tokenHash)
    .selectAll('crew_members')
    .executeTakeFirst();
  return crew && { crew, tokenHash };
}

export function requireSession(db: Database): MiddlewareHandler<SignedIn> {
  return async (c, next) => {
    const session = await findSession(db, c.req.header('Authorization'));
    if (!session) throw new Refusal(401, 'Unauthenticated.');
    c.set('session', session);
    await next();
  };
}
