import { useEffect, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { type SingleAction, useSingleAction } from '@/components/data/use-single-action';
import { useStored } from '@/components/data/use-stored';
import { handOver, type Twin, toastProgress } from '@/components/outbox/hand-over';
import { useOwner } from '@/components/session/use-owner';
import { readFile } from '@/lib/files/file-store';
import type { Entries } from '@/lib/form/entries';
import { chosenType, type FormRules } from '@/lib/form/rules';
import type { SavedForm } from '@/lib/form/saved-form';
import { askWorker } from '@/lib/messages/ask-worker';
import { ROUTES } from '@/lib/navigation/routes';
import { refusalOf } from '@/lib/outbox/item';
import { saveWork } from '@/lib/outbox/save-work';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { type Autosave, useAutosave } from './use-autosave';
import type { Opening } from './use-opening';
import type { PickLists } from './use-pick-lists';

export interface FormLife {
  id: string;
  autosave: Autosave;
  save: SingleAction<{ forReview: boolean }>;
  refusal: SavedForm['refusal'];
  /** Set when the outbox will not take the form, because it has its like already. */
  twin: Twin | null;
  /** Another window has sent or discarded the file that this form had. */
  fileGone: boolean;
  keepSeparately(): Promise<void>;
  discard(): Promise<void>;
}

/** A form from the first key to the outbox, and back again if the server refuses it. */
export function useFormLife(
  form: UseFormReturn<Entries>,
  { source, restored }: Opening,
  rules: FormRules,
  lists: PickLists,
): FormLife {
  const owner = useOwner();
  const { sessionId } = owner;
  const navigate = useNavigate();
  const [id, setId] = useState(() => restored?.id ?? crypto.randomUUID());
  const [refusal, setRefusal] = useState(restored?.refusal ?? null);
  const [twin, setTwin] = useState<Twin | null>(null);
  const [fileGone, setFileGone] = useState(false);
  const isQueued = Boolean(useStored(outbox(owner))?.[id]);
  const isDelivered = Boolean(useStored(deliveredItem(owner))?.some((delivered) => delivered.id === id));
  const isSent = isQueued || isDelivered;
  const onScreen = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => {
      onScreen.current = false;
    };
  }, []);

  function current(): SavedForm {
    const entries = { ...form.getValues() };
    const name = chosenType(entries, rules)?.name ?? null;
    return { id, mode: rules.mode, source, entries, name, refusal, savedAt: Date.now() };
  }
  const autosave = useAutosave(form, current, restored !== null);

  /** Resolves with whether the form had a file that cannot be read any more. */
  async function dropGoneFile(): Promise<boolean> {
    const file = form.getValues('file');
    const gone = file !== null && !(await readFile(owner, file).catch(() => null));
    if (gone) form.setValue('file', null, { shouldDirty: true, shouldTouch: true });
    setFileGone(gone);
    return gone;
  }

  /** Resolves with whether the form has left the user's hands. */
  async function send(forReview: boolean): Promise<boolean> {
    const item = await handOver(owner, id, saveWork({ ...current(), refusal: null }, rules, lists, forReview));
    if (typeof item === 'string') {
      setTwin(item);
      return false;
    }
    const reopened =
      item && refusalOf(item) && onScreen.current && (await askWorker('reopenWork', { sessionId, id: item.id }));
    if (reopened) setRefusal(reopened.refusal);
    else if (item) toastProgress(item, rules.t);
    return !reopened;
  }

  const save = useSingleAction(async ({ forReview }: { forReview: boolean }) => {
    setRefusal(null);
    setTwin(null);
    if (!isSent && (await dropGoneFile())) return;
    let left = false;
    autosave.suspend(true);
    try {
      left = await send(forReview);
    } finally {
      autosave.suspend(left);
    }
    if (left && onScreen.current) await navigate(ROUTES.home);
  });

  return {
    id,
    autosave,
    save,
    // Held back until the fields are no longer inert, or the first refused one could not take the focus.
    refusal: save.running ? null : refusal,
    twin: twin ?? (isSent && !save.running && !refusal ? 'same-form' : null),
    fileGone,
    async keepSeparately() {
      const separate = { ...current(), id: crypto.randomUUID() };
      setId(separate.id);
      setTwin(null);
      // Stored first, so that the file always has a form that holds it.
      await autosave.store(separate);
      await askWorker('discardForm', { sessionId, id });
      await dropGoneFile();
    },
    async discard() {
      autosave.suspend(true);
      try {
        await askWorker('discardForm', { sessionId, id });
      } catch (error) {
        autosave.suspend(false);
        throw error;
      }
      await navigate(ROUTES.home);
    },
  };
}
