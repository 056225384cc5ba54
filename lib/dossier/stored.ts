import { personalItem } from '../session/personal-item';
import { fillGaps } from '../storage/backup-rule';
import { putAwaySchema } from './put-away';

export const putAwayItem = personalItem('lasting', 'put-away', {
  schema: putAwaySchema,
  fallback: {},
  backup: { part: 'preferences', merge: fillGaps },
});
