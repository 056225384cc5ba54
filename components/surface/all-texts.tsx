import type { ReactNode } from 'react';
import { textsItem } from '@/lib/settings/texts-item';
import { TextsContext } from '../data/use-texts';
import { renderSurface, type Start } from './render-surface';

/** For the pages that show more than the popup does. */
export function renderWithAllTexts(surface: ReactNode, start?: Start): Promise<void> {
  return renderSurface((t) => <TextsContext value={t}>{surface}</TextsContext>, textsItem, start);
}
