import '@/components/theme/base.css';
import { preloadDocuments } from '@/components/data/preload-documents';
import { renderSurface } from '@/components/render-surface';
import { Popup } from './popup';

void preloadDocuments().then(() => renderSurface(<Popup />));
