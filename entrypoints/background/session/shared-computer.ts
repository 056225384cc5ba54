import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { MINUTE } from '@/lib/dates/durations';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { ownerOf } from '@/lib/session/session';
import { codeRequestItem, sessionEndItem, sessionItem } from '@/lib/session/stored';
import { idleMinutesItem } from '@/lib/settings/idle-time';
import { keysIn, storageIn } from '@/lib/storage/areas';
import { withStorageLock } from '@/lib/storage/locks';
import { personalName, transientItem } from '@/lib/storage/places';
import { VERSION_SUFFIX } from '@/lib/storage/stored-item';
import { ALARMS } from '../lifecycle/alarms';
import { readItems } from '../outbox/items';
import { signOutUnasked } from './sign-out';

const inputSchema = z.object({ sessionId: z.string(), at: z.number() });
type Input = z.infer<typeof inputSchema>;

const lastInputItem = transientItem('auth:last-input', inputSchema);

/** When the current session is due to be signed out, which may be past. Null unless it is on a shared computer. */
export async function idleDeadline(): Promise<number | null> {
  const [session, lastInput, minutes] = await Promise.all([
    sessionItem.read(),
    lastInputItem.read(),
    idleMinutesItem.read(),
  ]);
  return session?.shared ? idleSince(session.id, lastInput) + minutes * MINUTE : null;
}

/** Signing in counts as input, and a clock that was put back must not stretch the limit. */
function idleSince(sessionId: string, lastInput: Input | null): number {
  return lastInput?.sessionId === sessionId ? Math.min(lastInput.at, Date.now()) : Date.now();
}

/**
 * Signs out if nobody has been here for too long, and otherwise sets the alarm for when that will be so.
 * Resolves with the session's id if it is on a shared computer and its time is not up.
 */
export async function signOutIfIdle(): Promise<string | null> {
  const [session, lastInput] = await Promise.all([sessionItem.read(), lastInputItem.read()]);
  if (!session?.shared) return null;
  const at = idleSince(session.id, lastInput);
  if (at !== lastInput?.at) await lastInputItem.write({ sessionId: session.id, at });
  const deadline = await idleDeadline();
  if (deadline === null) return null;
  if (Date.now() < deadline) {
    await browser.alarms.create(ALARMS.idle, { when: deadline });
    return session.id;
  }

  const owner = ownerOf(session);
  // An outbox that cannot be read must not keep the person signed in.
  const items = owner && (await readItems(owner).catch(logFailure));
  const uploading = items?.some(({ state }) => state.step === 'sending');
  await (uploading ? browser.alarms.create(ALARMS.idle, { delayInMinutes: 0.5 }) : signOutUnasked('idle'));
  return null;
}

/** Late input does not count, even while the sign-out waits for an upload: it may be the next person's. */
export async function noteInput(sessionId: string): Promise<void> {
  if ((await signOutIfIdle()) === sessionId) await lastInputItem.write({ sessionId, at: Date.now() });
}

/** The browser can keep running, and so keep its memory, with no window open. */
export async function leaveSharedComputer(): Promise<void> {
  const [session, request] = await Promise.all([sessionItem.read(), codeRequestItem.read()]);
  if (session?.shared) await signOutUnasked('windows-closed');
  if (request?.shared) await codeRequestItem.remove();
  if ((await sessionEndItem.read()) === 'idle') await sessionEndItem.remove();
  await forgetSharedRecords();
}

/** Whoever's they are, since a session that timed out has left its own for the person's return. */
function forgetSharedRecords(): Promise<void> {
  return withStorageLock(async () => {
    const isLasting = (key: string): boolean => personalName(key.replace(VERSION_SUFFIX, ''), 'lasting') !== null;
    await storageIn('memory').remove((await keysIn('memory')).filter(isLasting));
  });
}
