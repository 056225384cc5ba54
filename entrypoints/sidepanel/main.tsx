import '@/components/theme/page.css';
import { openSurface } from '@/components/glance/open-surface';
import { WIDE } from '@/components/theme/wide';
import { ROUTES } from '@/lib/navigation/routes';
import { DashboardGlance } from './dashboard/dashboard-glance';

const isOnDashboard = ['', ROUTES.home, ROUTES.dashboard].includes(location.hash.slice(1));

void openSurface({
  firstFrame: ({ glance, isRouteRequested }) =>
    glance && isOnDashboard && !isRouteRequested && !matchMedia(WIDE).matches && <DashboardGlance glance={glance} />,
  loadApp: () => import('./app'),
});
