import '@/components/theme/base.css';
import { preloadDocuments } from '@/components/documents/preload-documents';
import type { TakeOver } from '@/components/glance/take-over';
import { renderSurface } from '@/components/surface/render-surface';
import { languageInUse, languageItem } from '@/lib/settings/stored';
import { loadCoreTexts } from '@/lib/texts/core';
import { Popup } from './popup';

const texts = { key: 'core-texts', watch: languageItem.watch, read: async () => loadCoreTexts(await languageInUse()) };

export function start(takeOver?: TakeOver): Promise<void> {
  return renderSurface(() => <Popup />, texts, { ready: preloadDocuments(), takeOver });
}
