import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useTexts } from '@/components/data/use-texts';
import { DocumentEditor } from '@/components/editor/document-editor';
import classes from '@/components/editor/editor.module.css';
import { EditorColumns } from '@/components/editor/editor-columns';
import { RefusalContext } from '@/components/editor/fields/use-field';
import { FieldsAtOdds } from '@/components/editor/ocr/scan-warnings';
import { useEditorForm } from '@/components/editor/use-editor-form';
import type { PickLists } from '@/components/editor/use-pick-lists';
import { useOwner } from '@/components/session/use-owner';
import { Notice } from '@/components/ui/notice';
import { currentVersion } from '@/lib/dossier/current-version';
import type { Dossier } from '@/lib/dossier/dossier';
import { startingValues } from '@/lib/form/form-values';
import { isSaving } from '@/lib/form/life';
import type { FormMode } from '@/lib/form/submission';
import { describeEarlyRenewal } from '@/lib/outbox/describe-item';
import { DocumentName } from './document-name';
import { FormFoot } from './form-foot';
import { FormNotices, FromOutboxNotice, RestoredNotice, SavedNote } from './notices/form-notices';
import { HeldNotice } from './notices/held-notice';
import { RejectedNotice } from './notices/rejected-notice';
import { SaveButtons } from './save-buttons';
import { useFormLife } from './use-form-life';
import { useFormRules } from './use-form-rules';
import type { FormStart } from './use-opening';

interface DocumentFormProps {
  mode: FormMode;
  opening: FormStart;
  lists: PickLists;
  /** The row that the form was opened on. */
  document: Dossier | undefined;
  aside: ReactNode;
}

export function DocumentForm({ mode, opening, lists, document, aside }: DocumentFormProps): ReactNode {
  const { source, restored, fromOutbox } = opening;
  const t = useTexts();
  const owner = useOwner();
  const rules = useFormRules(mode, source, lists.documentTypes);
  const form = useEditorForm(restored?.entries ?? startingValues(mode, source, t, opening.type), rules);
  const opensOn = mode === 'renew' ? document?.actions.renewalOpensOn : null;
  const life = useFormLife(form, opening, rules, lists, Boolean(opensOn));
  const isRenewal = mode === 'renew' && source !== null;

  return (
    <FormProvider {...form}>
      <EditorColumns aside={aside}>
        <RefusalContext value={life.refusal}>
          <Stack
            component="form"
            gap={8}
            className={classes.form}
            aria-label={t.form.headings[mode]}
            onSubmit={(event) => event.preventDefault()}
          >
            <DocumentName rules={rules} categories={lists.categories} />
            {restored && !fromOutbox && <RestoredNotice rules={rules} />}
            {fromOutbox && <FromOutboxNotice life={life} />}
            {opensOn && !life.isQueued && (
              <Notice kind={owner.shared ? 'warning' : 'info'}>{describeEarlyRenewal(opensOn, owner, t)}</Notice>
            )}
            {source?.verification === 'rejected' && <RejectedNotice rejected={source} offersValues={isRenewal} />}
            <DocumentEditor
              {...{ rules, lists }}
              noteOn={(type) => mode === 'create' && <HeldNotice {...{ type, rules, lists, life }} />}
              renewedNumber={isRenewal ? currentVersion(mode, source, document).number : null}
              paused={life.step !== 'editing' || life.isQueued || life.twin !== null}
              inert={isSaving(life)}
              standalone
            />
            <FormFoot>
              <FormNotices life={life} fromOutbox={fromOutbox} />
              <FieldsAtOdds rules={rules} />
              <SaveButtons
                rules={rules}
                step={life.step}
                isEarly={Boolean(opensOn)}
                onSave={(forReview) => form.handleSubmit(() => life.save(forReview))()}
              />
            </FormFoot>
            <SavedNote life={life} />
          </Stack>
        </RefusalContext>
      </EditorColumns>
    </FormProvider>
  );
}
