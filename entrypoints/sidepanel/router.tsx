import { createHashRouter, Navigate } from 'react-router';
import { ROUTES } from '@/lib/navigation/routes';
import { Crash } from './crash';
import { DashboardScreen } from './dashboard/dashboard-screen';
import { GuestsOnly, SignedInOnly } from './guards';
import { Layout } from './layout/layout';
import { NavigationMemoryProvider } from './layout/navigation-memory';
import type { TitleHandle } from './layout/use-page-title';
import { Root } from './root';
import { Spinner } from './spinner';

const titled = (title: TitleHandle['title']): TitleHandle => ({ title });

// The dashboard is what nearly every opening shows, so it alone is not loaded on demand.
export const router = createHashRouter([
  {
    Component: Root,
    ErrorBoundary: Crash,
    HydrateFallback: Spinner,
    children: [
      {
        Component: GuestsOnly,
        children: [
          {
            path: ROUTES.requestCode,
            lazy: { Component: async () => (await import('./sign-in/request-code-screen')).RequestCodeScreen },
          },
          {
            path: ROUTES.enterCode,
            lazy: { Component: async () => (await import('./sign-in/enter-code-screen')).EnterCodeScreen },
          },
        ],
      },
      {
        path: ROUTES.welcome,
        lazy: { Component: async () => (await import('./welcome/welcome-screen')).WelcomeScreen },
      },
      {
        path: ROUTES.endpoint,
        lazy: { Component: async () => (await import('./endpoint/endpoint-screen')).EndpointScreen },
      },
      {
        element: (
          <SignedInOnly>
            <NavigationMemoryProvider>
              <Layout />
            </NavigationMemoryProvider>
          </SignedInOnly>
        ),
        children: [
          { path: ROUTES.home, Component: DashboardScreen },
          { path: ROUTES.dashboard, Component: DashboardScreen },
          {
            path: ROUTES.import,
            handle: titled('import'),
            lazy: { Component: async () => (await import('./import/import-screen')).ImportScreen },
          },
          {
            path: ROUTES.readiness,
            handle: titled('readiness'),
            lazy: { Component: async () => (await import('./readiness/readiness-screen')).ReadinessScreen },
          },
          {
            path: ROUTES.seaService,
            handle: titled('seaService'),
            lazy: { Component: async () => (await import('./sea-service/sea-service-screen')).SeaServiceScreen },
          },
          {
            path: ROUTES.preferences,
            handle: titled('preferences'),
            lazy: { Component: async () => (await import('./preferences/preferences-screen')).PreferencesScreen },
          },
          {
            path: ROUTES.account,
            handle: titled('account'),
            lazy: { Component: async () => (await import('./account/account-screen')).AccountScreen },
          },
          {
            path: ROUTES.create,
            handle: titled('create'),
            lazy: { Component: async () => (await import('./form/form-screens')).CreateScreen },
          },
          {
            path: '/document/edit/:id',
            handle: titled('edit'),
            lazy: { Component: async () => (await import('./form/form-screens')).EditScreen },
          },
          {
            path: '/document/renewal/:id',
            handle: titled('renew'),
            lazy: { Component: async () => (await import('./form/form-screens')).RenewalScreen },
          },
          {
            path: '/document/view/:id',
            handle: titled('view'),
            lazy: { Component: async () => (await import('./viewer/viewer-screen')).ViewerScreen },
          },
          {
            path: '/document/history/:id',
            handle: titled('history'),
            lazy: { Component: async () => (await import('./history/history-screen')).HistoryScreen },
          },
        ],
      },
      { path: '*', element: <Navigate to={ROUTES.home} replace /> },
    ],
  },
]);
