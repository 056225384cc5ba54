import type { Readable } from '../storage/stored-item';
import { policyItem } from './policy-item';

const USUAL_IDLE_MINUTES = 15;

/** How long a shared computer may go without input. Only the policy can change it. */
export const idleMinutesItem: Readable<number> = {
  key: 'idle-minutes',
  watch: policyItem.watch,
  read: async () => (await policyItem.read()).settings.idleMinutes ?? USUAL_IDLE_MINUTES,
};
