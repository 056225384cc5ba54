export type LockedZipProblem = 'other-kind' | 'wrong-passphrase' | 'damaged' | 'too-large' | 'unreadable';

const FIRST_LINES = 'age-encryption.org/v1\n-> scrypt ';

/** What can be told at once, with no passphrase. */
export async function problemAtSight(file: Blob, mostBytes: number): Promise<LockedZipProblem | null> {
  const start = await file
    .slice(0, FIRST_LINES.length)
    .text()
    .catch(() => null);
  if (start === null) return 'unreadable';
  if (start !== FIRST_LINES) return FIRST_LINES.startsWith(start) ? 'damaged' : 'other-kind';
  return file.size > mostBytes ? 'too-large' : null;
}
