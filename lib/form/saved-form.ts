import * as z from 'zod/mini';
import { failureSchema } from '../failure/failure';
import type { StoredFile } from '../files/stored-file';
import { ROUTES } from '../navigation/routes';
import { filesOfAttachment } from '../scans/attachment';
import { entriesSchema } from './entries';
import { formDataSchema, formModeSchema } from './submission';

/** A form as the user left it. Its id goes with it into the outbox, so that one form is sent at most once. */
export const savedFormSchema = z.object({
  id: z.string(),
  mode: formModeSchema,
  /** The version that the form started from, as it was then. */
  source: z.nullable(formDataSchema),
  entries: entriesSchema,
  /** The name of the chosen document. */
  name: z.nullable(z.string()),
  /** Set when the form came back from the outbox. */
  refusal: z.nullable(z.object({ failure: failureSchema, entries: entriesSchema })),
  savedAt: z.number(),
});
export type SavedForm = z.infer<typeof savedFormSchema>;

export function filesOfForm({ entries, refusal }: SavedForm): StoredFile[] {
  return [entries.file, refusal?.entries.file ?? null].flatMap(filesOfAttachment);
}

export function routeOf({ id, mode, source }: SavedForm): string {
  const path = mode === 'create' ? ROUTES.create : ROUTES[mode](source?.versionId ?? '');
  return `${path}?form=${encodeURIComponent(id)}`;
}

/** The form that was asked for by id, or else the one last worked on at this route. */
export function formToRestore(
  forms: SavedForm[],
  route: { formId: string | null; mode: SavedForm['mode']; versionId: string | null },
): SavedForm | undefined {
  return forms
    .filter(({ mode, source }) => mode === route.mode && (mode === 'create' || source?.versionId === route.versionId))
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .find(({ id }) => !route.formId || id === route.formId);
}
