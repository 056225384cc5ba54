import '@/components/theme/controls.css';
import { renderSurface } from '@/components/render-surface';
import { OptionsPage } from './options-page';

renderSurface(<OptionsPage />);
