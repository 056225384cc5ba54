import { useForceUpdate } from '@mantine/hooks';
import type { PersonalItem } from '@/lib/session/personal-item';
import { useCommand } from './use-command';
import { changeAtOnce, useStored } from './use-stored';

export type Preference<T> = [value: T | undefined, change: (change: Partial<T>) => void];

/** A change shows at once, or a ticked box or dropped row would jump back until the write is done. */
export function usePreference<T extends object>(item: PersonalItem<T>): Preference<T> {
  const run = useCommand();
  const renderNow = useForceUpdate();
  return [
    useStored(item),
    (change) => {
      const written = changeAtOnce(item, (value) => ({ ...value, ...change }));
      run(() => written);
      // The cache tells its readers on a timer. A second click can come sooner, and would build on the old value.
      renderNow();
    },
  ];
}
