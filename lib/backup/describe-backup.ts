import { BACKUP_PARTS } from '../storage/backup-rule';
import type { BackupTexts } from '../texts/backup';
import type { Tally } from './contents';
import type { Outcome } from './restore-backup';

export function describeTally(tally: Tally, words: BackupTexts): string[] {
  return BACKUP_PARTS.flatMap((part) => {
    const count = tally[part];
    return count && part !== 'records' ? words.parts[part](count) : [];
  });
}

/** Each reason for leaving something out, with what it applied to. */
export function describeLeftOut(outcome: Outcome, words: BackupTexts): { reason: string; parts: string[] }[] {
  // A part of several items would otherwise read as both restored and left out.
  const present = {
    ...outcome.present,
    ...((outcome.added.preferences || outcome.different.preferences) && { preferences: 0 }),
  };
  const { outbox: scheduled, preferences: settings } = outcome['not-on-shared'];
  const { leftOut } = words.restore;
  return [
    { reason: leftOut.different, parts: describeTally(outcome.different, words) },
    { reason: leftOut.overLimit, parts: describeTally(outcome['over-limit'], words) },
    {
      reason: leftOut.notOnShared,
      parts: [...(scheduled ? [leftOut.scheduled(scheduled)] : []), ...(settings ? [leftOut.settings] : [])],
    },
    { reason: leftOut.present, parts: describeTally(present, words) },
  ].filter(({ parts }) => parts.length > 0);
}
