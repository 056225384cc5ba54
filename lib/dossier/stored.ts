import { personalItem } from '../session/personal-item';
import { putAwaySchema } from './put-away';

export const putAwayItem = personalItem('lasting', 'put-away', { schema: putAwaySchema, fallback: {} });
