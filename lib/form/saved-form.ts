import * as z from 'zod/mini';
import { failureSchema } from '../failure/failure';
import { ROUTES } from '../navigation/routes';
import { filesOfAttachment } from '../scans/attachment';
import { formValuesSchema } from './form-values';
import { type FormMode, formDataSchema, formModeSchema } from './submission';

/** A form as the user left it. Its id goes with it into the outbox, so that one form is sent at most once. */
export const savedFormSchema = z.object({
  id: z.string(),
  mode: formModeSchema,
  /** The version that the form started from, as it was then. */
  source: z.nullable(formDataSchema),
  /** The form's values, under the key that they have always been stored with. */
  entries: formValuesSchema,
  /** The name of the chosen document. */
  name: z.nullable(z.string()),
  /** Set when the form came back from the outbox. */
  refusal: z.nullable(z.object({ failure: failureSchema, entries: formValuesSchema })),
  savedAt: z.number(),
});
export type SavedForm = z.infer<typeof savedFormSchema>;

/** Those that it has yet to convert are among them. */
export function filesOfForm({ entries, refusal }: SavedForm): { key: string }[] {
  return [...[entries.file, refusal?.entries.file ?? null].flatMap(filesOfAttachment), ...entries.waiting];
}

/** A form's place in the app. `versionId` is the version that it starts from. */
interface FormPlace {
  mode: FormMode;
  versionId: string | null;
}

export interface FormRoute extends FormPlace {
  formId: string | null;
  /** The kind of document that a new form opens on. */
  typeId?: string | null;
}

export interface FormAddress extends FormPlace {
  formId: string;
}

export function addressOf({ id, mode, source }: SavedForm): FormAddress {
  return { mode, versionId: source?.versionId ?? null, formId: id };
}

export function routeOf({ mode, versionId, formId }: FormAddress): string {
  const path = mode === 'create' ? ROUTES.create : ROUTES[mode](versionId ?? '');
  return `${path}?form=${encodeURIComponent(formId)}`;
}

/** Create Document names no version, and leads to any new document. */
export function isAt(form: FormAddress, { mode, versionId }: FormPlace): boolean {
  return form.mode === mode && (versionId === null || form.versionId === versionId);
}

/** The form that was asked for by id, or else the one last worked on at this route. */
export function formToRestore(forms: SavedForm[], route: FormRoute): SavedForm | undefined {
  return forms
    .filter((form) => isAt(addressOf(form), route))
    .filter(({ entries }) => !route.typeId || entries.documentTypeId === route.typeId)
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .find(({ id }) => !route.formId || id === route.formId);
}
