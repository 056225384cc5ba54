import { personalItem } from '../session/personal-item';
import { personalDetailsSchema } from './details';

export const personalDetailsItem = personalItem('lasting', 'personal-details', {
  schema: personalDetailsSchema,
  fallback: {},
});
