import type { SeaServiceTexts } from '../sea-service';
import { amount } from './amount';

export const seaService: SeaServiceTexts = {
  months: (count) => amount(count, 'bulan'),
  days: (count) => amount(count, 'hari'),
  noShipType: 'Jenis tidak diisi',
};
