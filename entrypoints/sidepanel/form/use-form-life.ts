import type { UseFormReturn } from 'react-hook-form';
import { type NavigateOptions, useNavigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import type { PickLists } from '@/components/editor/use-pick-lists';
import { submitWork, toastProgress } from '@/components/outbox/submit-work';
import { useOwner } from '@/components/session/use-owner';
import { failureOf } from '@/lib/failure/failure';
import { nullIfGone, readFile } from '@/lib/files/file-store';
import { carriedOver, JUST_CARRIED_OVER } from '@/lib/form/carry-over';
import type { FormValues } from '@/lib/form/form-values';
import { type FormStatus, twinOf } from '@/lib/form/life';
import type { FormRules } from '@/lib/form/rules';
import { addressOf, routeOf } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import type { FormMode, ServerForm } from '@/lib/form/submission';
import { askWorker } from '@/lib/messages/ask-worker';
import { canReopen, refusalOf } from '@/lib/outbox/item';
import { saveWork } from '@/lib/outbox/save-work';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { useNavigationMemory } from '../layout/navigation-memory';
import type { FormStart } from './use-opening';
import { useSavedForm } from './use-saved-form';

export interface LiveForm extends FormStatus {
  save(forReview: boolean): Promise<void>;
  keepSeparately(): Promise<void>;
  carryOver(mode: FormMode, source: ServerForm): Promise<void>;
  discard(): Promise<void>;
}

/** What the user can do with a whole form. */
export function useFormLife(
  form: UseFormReturn<FormValues>,
  opening: FormStart,
  rules: FormRules,
  lists: PickLists,
  whenRenewalOpens: boolean,
): LiveForm {
  const owner = useOwner();
  const navigate = useNavigate();
  const { afterForm } = useNavigationMemory();
  const { status, life, asSaved, tell } = useSavedForm(form, opening, rules);
  const { id } = status;
  const thisForm = { sessionId: owner.sessionId, id };
  const queued = useStored(outbox(owner))?.[id];
  const isDelivered = Boolean(useStored(deliveredItem(owner))?.some((delivered) => delivered.id === id));
  const isSent = queued ? !(opening.fromOutbox && canReopen(queued)) : isDelivered;

  /** Resolves with whether the form had a file that is missing or damaged. */
  async function dropGoneFile(): Promise<boolean> {
    const file = form.getValues('file');
    if (!file || (await readFile(owner, file).catch(nullIfGone))) return false;
    await tell({ type: 'file-gone' });
    // The values stay, since the user has checked them and will choose the same file again.
    form.setValue('reading', null);
    form.setValue('file', null, { shouldDirty: true, shouldTouch: true });
    return true;
  }

  async function send(forReview: boolean): Promise<unknown> {
    if (!isSent && (await dropGoneFile())) return;
    const item = await submitWork(owner, id, { ...saveWork(asSaved(), rules, lists, forReview), whenRenewalOpens });
    if (typeof item === 'string') return tell({ type: 'twin-found', twin: item });
    const reopened = item && refusalOf(item) && life().onScreen && (await askWorker('reopenWork', thisForm));
    if (reopened) return tell({ type: 'refused', refusal: reopened.refusal });
    if (item) toastProgress(item, owner, rules.t);
    if (life().onScreen) await navigate(afterForm.current);
  }

  /** Stops storing the form first, or a late change would undo the last step. */
  async function end(lastStep: () => Promise<unknown>, route: string, options?: NavigateOptions): Promise<void> {
    if (!(await tell({ type: 'discard-pressed' }))) return;
    try {
      await lastStep();
    } catch (error) {
      await tell({ type: 'discard-failed' });
      throw error;
    }
    await navigate(route, options);
  }

  return {
    ...status,
    twin: twinOf(status, isSent),
    async save(forReview) {
      if (!(await tell({ type: 'save-pressed', forReview }))) return;
      await send(forReview).catch((error) => tell({ type: 'save-failed', failure: failureOf(error) }));
    },
    async keepSeparately() {
      // Stored under its new id first, so that the file always has a form that holds it.
      if (!(await tell({ type: 'kept-separately', id: crypto.randomUUID() }))) return;
      await askWorker('discardForm', thisForm);
      await dropGoneFile();
    },
    carryOver(mode, source) {
      const carried = carriedOver(asSaved(), mode, source, rules.t);
      const options = { replace: true, state: JUST_CARRIED_OVER };
      return end(() => savedForms(owner).entry(id).write(carried), routeOf(addressOf(carried)), options);
    },
    discard: () => end(() => askWorker('discardForm', thisForm), afterForm.current),
  };
}
