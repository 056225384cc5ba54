import '@/components/theme/base.css';
import { preloadDocuments } from '@/components/documents/preload-documents';
import { renderSurface } from '@/components/surface/render-surface';
import { Popup } from './popup';

void preloadDocuments().then(() => renderSurface(<Popup />));
