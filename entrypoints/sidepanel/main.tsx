import '@/components/theme/controls.css';
import { RouterProvider } from 'react-router/dom';
import { preloadDocuments } from '@/components/data/preload-documents';
import { renderSurface } from '@/components/render-surface';
import { tablePreferencesItem } from '@/lib/storage/preference-items';
import { followRouteRequests } from './follow-route-requests';
import { router } from './router';

void followRouteRequests((route) => router.navigate(route));
void preloadDocuments((owner) => [tablePreferencesItem('documents', owner)]).then(() =>
  renderSurface(<RouterProvider router={router} />),
);
