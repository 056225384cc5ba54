import type { ReactNode } from 'react';
import { useOwner } from '../session/use-owner';
import { Notice } from '../ui/notice';
import { useSeaServiceTexts } from './use-sea-service-texts';

/** Goes above anything that asks for voyages or personal details. It shows only on a shared computer. */
export function SessionOnlyNotice(): ReactNode {
  const words = useSeaServiceTexts();
  return useOwner().shared && <Notice kind="warning">{words.sessionOnly}</Notice>;
}
