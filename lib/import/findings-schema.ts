import * as z from 'zod/mini';
import type { Findings } from '../reading/findings';

const box = z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() });
const sighting = z.object({
  value: z.string(),
  where: z.nullable(z.object({ pageId: z.string(), box })),
  validForMonths: z.optional(z.number()),
});

export const findingsSchema: z.ZodMiniType<Findings> = z.object({
  fields: z.record(
    z.enum(['documentTypeId', 'number', 'issuedDate', 'expiryDate', 'issuerId', 'placeId']),
    z.object({ sure: z.nullable(sighting), candidates: z.array(sighting) }),
  ),
  isAnotherPersons: z.boolean(),
});
