import { personalItem } from '../session/personal-item';
import { fillGaps } from '../storage/backup-rule';
import { personalDetailsSchema } from './details';

export const personalDetailsItem = personalItem('lasting', 'personal-details', {
  schema: personalDetailsSchema,
  fallback: {},
  backup: { part: 'details', merge: fillGaps },
});
