import '@/components/theme/controls.css';
import { RouterProvider } from 'react-router/dom';
import { preloadDocuments } from '@/components/documents/preload-documents';
import { FirstFrameProvider } from '@/components/surface/first-frame';
import { renderSurface } from '@/components/surface/render-surface';
import { savedForms } from '@/lib/form/stored';
import { importEntries } from '@/lib/import/stored';
import { keptFiles } from '@/lib/offline/stored';
import { tablePreferenceItems } from '@/lib/table/stored';
import { followRouteRequests } from './follow-route-requests';
import { router } from './router';

void followRouteRequests((route) => router.navigate(route));
// Unsent work stands above the list, and an offline mark inside a card: arriving late, they would move it.
void preloadDocuments((owner) => [
  tablePreferenceItems.documents(owner),
  savedForms(owner),
  importEntries(owner),
  keptFiles(owner),
]).then(() =>
  renderSurface(
    <FirstFrameProvider>
      <RouterProvider router={router} />
    </FirstFrameProvider>,
  ),
);
