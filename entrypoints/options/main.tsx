import '@/components/theme/controls.css';
import { renderSurface } from '@/components/surface/render-surface';
import { OptionsPage } from './options-page';

renderSurface(<OptionsPage />);
