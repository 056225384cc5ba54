import type { PolicySettings } from '@/lib/policy';
import { policyItem } from '@/lib/storage/policy-item';
import { useStored } from './use-stored';

export function useIsLocked(setting: keyof PolicySettings): boolean {
  return useStored(policyItem)?.settings[setting] !== undefined;
}
