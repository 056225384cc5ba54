import '@/components/theme/page.css';
import '@/components/theme/controls.css';
import '@/components/theme/touch.css';
import { renderWithAllTexts } from '@/components/surface/all-texts';
import { OptionsPage } from './options-page';

renderWithAllTexts(<OptionsPage />);
