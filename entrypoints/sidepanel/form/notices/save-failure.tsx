import { type ReactNode, use, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTexts } from '@/components/data/use-texts';
import { Notice } from '@/components/ui/notice';
import { describeFailure } from '@/lib/failure/describe-failure';
import type { Failure } from '@/lib/failure/failure';
import type { Entries } from '@/lib/form/entries';
import { FIELD_NAMES } from '@/lib/form/fields';
import { RefusalContext, stillRefused } from '../fields/use-field';

/** Leads to the first field that the server refused, which may be out of view, and goes once all have been changed. */
export function SaveFailure({ failure }: { failure: Failure }): ReactNode {
  const t = useTexts();
  const { setFocus } = useFormContext<Entries>();
  const entries = useWatch<Entries>();
  const refusal = use(RefusalContext);
  const first = FIELD_NAMES.find((name) => refusal?.fields[name]);
  useEffect(() => {
    if (first) setFocus(first);
  }, [first, setFocus]);

  const messages = FIELD_NAMES.flatMap((name) => stillRefused(refusal, name, entries[name]) ?? []);
  if (first && messages.length === 0) return null;
  return (
    <Notice kind="error" title={t.form.saveFailed}>
      {first ? messages.join(' ') : describeFailure(failure, t)}
    </Notice>
  );
}
