import '@/components/theme/page.css';
import { openSurface } from '@/components/glance/open-surface';
import { PopupGlance } from './popup-glance';

void openSurface({
  firstFrame: ({ glance }) => glance && <PopupGlance glance={glance} />,
  loadApp: () => import('./app'),
});
