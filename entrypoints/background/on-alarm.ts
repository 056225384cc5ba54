import { ALARMS, ensureAlarms } from './alarms';
import { paintBadge } from './badge';
import { finishSignIn } from './session/sign-in';
import { currentOwner } from './session/signed-in';
import { syncDocuments } from './sync/documents';
import { resumeSync } from './sync/triggers';

export async function onAlarm(name: string): Promise<void> {
  await Promise.all([paintBadge(), ensureAlarms()]);
  const owner = await currentOwner();
  if (!owner) return finishSignIn();
  if (name === ALARMS.sync) await syncDocuments(owner);
  if (name === ALARMS.resume) await resumeSync(owner);
}
