import '@/components/theme/base.css';
import { browser } from 'wxt/browser';
import { preloadDocuments } from '@/components/data/preload-documents';
import { renderSurface } from '@/components/render-surface';
import { Popup } from './popup';

// The window is looked up now, because the panel opens only from a click with no `await` before it.
const [{ id: windowId = browser.windows.WINDOW_ID_CURRENT }] = await Promise.all([
  browser.windows.getCurrent(),
  preloadDocuments(),
]);
renderSurface(<Popup windowId={windowId} />);
