import * as z from 'zod/mini';
import { transientItem } from '../storage/places';
import { failedCallSchema } from './failed-call';

export const recentFailuresItem = transientItem(
  'diagnostics:failures',
  z.array(z.extend(failedCallSchema, { at: z.number() })),
);
