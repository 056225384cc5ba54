import * as z from 'zod/mini';
import { draftItem } from '../session/personal-item';
import { voyageSchema } from './voyage';
import type { VoyageField } from './voyage-form';

export const typedVoyageSchema = z.partialRecord(
  z.keyof(z.omit(z.object(voyageSchema.shape), { id: true })),
  z.string(),
);

/** The id is chosen at the start, so that two windows that take up one draft save one voyage. */
const voyageDraftSchema = z.object({ id: z.string(), original: z.nullable(voyageSchema), typed: typedVoyageSchema });
export type VoyageDraft = z.infer<typeof voyageDraftSchema>;
export const voyageDraftItem = draftItem('voyage-draft', voyageDraftSchema);

/** The dates are the contract's, and tell which one it is. */
export const signOffDraftItem = draftItem(
  'sign-off-draft',
  z.object({ signOn: z.string(), signOff: z.string(), typed: typedVoyageSchema }),
);

export function hasTyped(draft: Pick<VoyageDraft, 'typed'>): boolean {
  return Object.keys(draft.typed).length > 0;
}

export function withTyped<T extends Pick<VoyageDraft, 'typed'>>(field: VoyageField, text: string): (draft: T) => T {
  return (draft) => ({ ...draft, typed: { ...draft.typed, [field]: text } });
}
