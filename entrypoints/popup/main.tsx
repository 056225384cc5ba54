import '@/components/theme/base.css';
import { browser } from 'wxt/browser';
import { preloadDocuments } from '@/components/data/preload-documents';
import { renderSurface } from '@/components/render-surface';
import { Popup } from './popup';

const [{ id: windowId = browser.windows.WINDOW_ID_CURRENT }] = await Promise.all([
  browser.windows.getCurrent(),
  preloadDocuments(),
]);
renderSurface(<Popup windowId={windowId} />);
