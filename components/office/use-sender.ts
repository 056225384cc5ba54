import type { Sender } from '@/lib/office/links';
import { sessionItem } from '@/lib/session/stored';
import { useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

export function useSender(): Sender {
  return { name: useStored(sessionItem)?.identity?.user.name ?? null, shared: useOwner().shared };
}
