// Work on a scan can take more memory than a phone has, and the page is then stopped with no warning. So each attempt is
// noted until it ends, and work that keeps stopping the page no longer starts by itself.
import * as z from 'zod/mini';
import { personalItem } from '../session/personal-item';
import type { Owner } from '../session/session';

/** Once says little, since the user may just have closed the page. */
const MOST_CUT_SHORT = 2;
const MOST_NOTED = 200;

/** The key of the work, once for each attempt that has not ended. */
const attemptsItem = personalItem('session', 'scan-attempts', {
  schema: z.nullable(z.array(z.string())),
  fallback: null,
  backup: false,
});

export async function keepsStopping(owner: Owner, key: string): Promise<boolean> {
  const noted =
    (await attemptsItem(owner)
      .read()
      .catch(() => null)) ?? [];
  return noted.filter((other) => other === key).length >= MOST_CUT_SHORT;
}

/** The note waits its turn behind earlier writes, so whatever the user has entered is stored before the work starts. */
export async function attempt<T>(owner: Owner, key: string, work: () => Promise<T>): Promise<T> {
  await change(owner, (noted) => [...noted, key]);
  try {
    return await work();
  } finally {
    // Not waited for, since the outcome must not be held up by a slow disk.
    void change(owner, (noted) => noted.filter((other) => other !== key));
  }
}

/** From now on, this work waits for the user to ask for it. */
export function holdBack(owner: Owner, key: string): Promise<void> {
  return change(owner, (noted) => [...noted, ...Array.from({ length: MOST_CUT_SHORT }, () => key)]);
}

async function change(owner: Owner, changed: (noted: string[]) => string[]): Promise<void> {
  await attemptsItem(owner)
    .update((noted) => {
      const keys = changed(noted ?? []).slice(-MOST_NOTED);
      return keys.length > 0 ? keys : null;
    })
    // The work can do without its note, and the form's own writes report a full disk.
    .catch(() => {});
}
