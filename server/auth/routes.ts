import { Hono } from 'hono';
import type { CrewMember, Database } from '../database/schema';
import { invalid, succeed } from '../http/answers';
import { rateLimit } from '../http/rate-limit';
import type { Services } from '../services';
import { issueCode, redeemCode } from './one-time-codes';
import { issueToken, requireSession, revokeSession } from './sessions';
import { type Identity, readSignInForm } from './sign-in-form';

// Five code requests a minute at the default of 60 calls.
const CALLS_PER_CODE_REQUEST = 12;

function findCrew(db: Database, { idType, id }: Identity): Promise<CrewMember | undefined> {
  return db.selectFrom('crew_members').where(idType, '=', id).selectAll().executeTakeFirst();
}

function presentUser({ id, user_id, nik: _nik, ...profile }: CrewMember): object {
  return { id: user_id, database_crew_id: id, avatar: null, ...profile };
}

export function authRoutes({ db, now, log, callsPerMinute }: Services): Hono {
  const routes = new Hono();
  const limitCodeRequests = rateLimit({
    callsPerMinute: Math.ceil(callsPerMinute / CALLS_PER_CODE_REQUEST),
    now,
    callerOf: () => 'guest',
  });

  routes.post('/auth/otp/request', limitCodeRequests, async (c) => {
    const form = await readSignInForm(c, 'nik');
    const crew = await findCrew(db, form);
    if (crew?.nik !== form.proof) return c.json({ success: false, message: 'Crew data not found.' }, 404);
    log(`One-time code for ${crew.nip}: ${await issueCode(db, crew.id, now())}`);
    return succeed(c, [], 'OTP has been sent to your registered contact.');
  });

  routes.post('/auth/otp/validate', async (c) => {
    const form = await readSignInForm(c, 'otp');
    const crew = await findCrew(db, form);
    if (!crew || !(await redeemCode(db, crew.id, form.proof, now()))) {
      throw invalid({ otp: ['The OTP code is invalid or has expired.'] });
    }
    return succeed(c, { token: await issueToken(db, crew.id), token_type: 'Bearer' }, 'Login successful.');
  });

  routes.post('/auth/logout', requireSession(db), async (c) => {
    await revokeSession(db, c.var.session);
    return succeed(c, [], 'Logged out successfully.');
  });

  routes.get('/user', requireSession(db), (c) => succeed(c, presentUser(c.var.session.crew)));

  return routes;
}
