import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTexts } from '@/components/data/use-texts';
import { AskOfficeButton } from '@/components/office/ask-office';
import { useTodoList } from '@/components/todo/use-todo-list';
import { Notice } from '@/components/ui/notice';
import { type FormValues, typedDetails } from '@/lib/form/form-values';
import type { ServerForm } from '@/lib/form/submission';

interface RejectedNoticeProps {
  rejected: ServerForm;
  /** A renewal does not start with them, since one of them may be why it was rejected. */
  offersValues: boolean;
}

/** The API gives no reason for a rejection, so this says where to find it. */
export function RejectedNotice({ rejected, offersValues }: RejectedNoticeProps): ReactNode {
  const t = useTexts();
  const words = t.form.rejected;
  const form = useFormContext<FormValues>();
  const row = useTodoList()?.find(({ document }) => document?.latest?.id === rejected.versionId);
  const details = typedDetails(rejected, t);
  const dates = [details.issuedDate, details.expiryDate].filter(Boolean).join(' – ');
  const offered = offersValues && [details.number, dates].filter(Boolean).join(' · ');
  const actions = (
    <>
      {offered && (
        <Button variant="default" size="xs" onClick={() => form.setValues(details, { shouldDirty: true })}>
          {words.useValues}
        </Button>
      )}
      {/* Its row may be listed for another reason by now, such as this very form. */}
      {row && <AskOfficeButton row={{ ...row, reason: { kind: 'rejected' } }} />}
    </>
  );
  return (
    <Notice kind="warning" title={words.title} actions={actions}>
      {words.seeEmail}
      {offered && <div>{offered}</div>}
    </Notice>
  );
}
