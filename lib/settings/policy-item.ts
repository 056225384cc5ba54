import { watchAll } from '../storage/areas';
import { type DeviceItem, deviceItem } from '../storage/places';
import { type PolicySettings, policySchema } from './policy';

/** The worker's checked copy of the browser's policy. Managed storage can be slow to answer, and a page must not wait. */
export const policyItem = deviceItem('device:policy', {
  schema: policySchema,
  fallback: { settings: {}, invalidKeys: [] },
  backup: false,
});

/** Reads as the policy says, if it says anything. The user's own choice stays stored for when it no longer does. */
export function underPolicy<T>(item: DeviceItem<T>, pick: (settings: PolicySettings) => T | undefined): DeviceItem<T> {
  return {
    ...item,
    watch: watchAll(item.watch, policyItem.watch),
    async read() {
      const [{ settings }, own] = await Promise.all([policyItem.read(), item.read()]);
      return pick(settings) ?? own;
    },
  };
}
