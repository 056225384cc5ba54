import { personalItem } from '../session/personal-item';
import { planSchema } from './contract';

export const planItem = personalItem('lasting', 'plan', { schema: planSchema, fallback: planSchema.parse({}) });
