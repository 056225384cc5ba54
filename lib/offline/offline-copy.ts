import type { Standing } from '../documents/standing';
import type { KeptFile } from './stored';

export type OfflineCopy = 'none' | 'current' | 'outdated';

/** A copy counts as current only while its version is known to be the one in force. */
export function offlineCopyOf({ inForce }: Standing, kept: KeptFile | null): OfflineCopy {
  if (!kept) return 'none';
  return kept.versionId === inForce?.id ? 'current' : 'outdated';
}
