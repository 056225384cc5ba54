import '@/components/theme/controls.css';
import '@/components/theme/narrow.css';
import { RouterProvider } from 'react-router/dom';
import { preloadDocuments } from '@/components/documents/preload-documents';
import type { TakeOver } from '@/components/glance/take-over';
import { renderWithAllTexts } from '@/components/surface/all-texts';
import { tablePreferenceItems } from '@/lib/table/stored';
import { followRouteRequests } from './follow-route-requests';
import { router } from './router';

export function start(takeOver?: TakeOver): Promise<void> {
  void followRouteRequests((route) => router.navigate(route));
  const ready = preloadDocuments((owner) => [tablePreferenceItems.documents(owner)]);
  return renderWithAllTexts(<RouterProvider router={router} />, { ready, takeOver });
}
