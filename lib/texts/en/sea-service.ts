import { plural } from './plural';

export const seaService = {
  months: (count: number) => plural(count, 'month'),
  days: (count: number) => plural(count, 'day'),
  noShipType: 'Type not given',
};
