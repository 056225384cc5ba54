import type { PolicySettings } from '@/lib/settings/policy';
import { policyItem } from '@/lib/settings/policy-item';
import { useStored } from '../data/use-stored';

export function useIsLocked(setting: keyof PolicySettings): boolean {
  return useStored(policyItem)?.settings[setting] !== undefined;
}
