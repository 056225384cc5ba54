import '@/components/theme/controls.css';
import { RouterProvider } from 'react-router/dom';
import { preloadDocuments } from '@/components/data/preload-documents';
import { FirstFrameProvider } from '@/components/first-frame';
import { renderSurface } from '@/components/render-surface';
import { keptFiles } from '@/lib/storage/kept-items';
import { tablePreferencesItem } from '@/lib/storage/preference-items';
import { outbox, savedForms } from '@/lib/storage/work-items';
import { followRouteRequests } from './follow-route-requests';
import { router } from './router';

void followRouteRequests((route) => router.navigate(route));
// Unsent work stands above the list, and an offline mark inside a card: arriving late, they would move it.
void preloadDocuments((owner) => [
  tablePreferencesItem('documents', owner),
  outbox(owner),
  savedForms(owner),
  keptFiles(owner),
]).then(() =>
  renderSurface(
    <FirstFrameProvider>
      <RouterProvider router={router} />
    </FirstFrameProvider>,
  ),
);
