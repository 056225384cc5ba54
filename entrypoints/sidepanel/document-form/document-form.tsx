import { zodResolver } from '@hookform/resolvers/zod';
import { Stack } from '@mantine/core';
import { type ReactNode, useEffect, useMemo } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useOwner } from '@/components/data/use-owner';
import { useSingleAction } from '@/components/data/use-single-action';
import { Sheet } from '@/components/sheet';
import { showToast } from '@/components/toast';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';
import { failureOf } from '@/lib/failure';
import { type Entries, startingEntries } from '@/lib/form/entries';
import { chosenType, formSchema, valuesToSend } from '@/lib/form/rules';
import type { FormMode, ServerForm } from '@/lib/form/submission';
import { ROUTES } from '@/lib/routes';
import { DetailFields } from './detail-fields';
import classes from './document-form.module.css';
import { HeldNotice } from './held-notice';
import { SaveButtons } from './save-buttons';
import { SaveFailure } from './save-failure';
import { TypeFields } from './type-fields';
import { RefusalContext } from './use-field';
import type { Options } from './use-options';

interface DocumentFormProps {
  mode: FormMode;
  source: ServerForm | null;
  options: Options;
}

export function DocumentForm({ mode, source, options }: DocumentFormProps): ReactNode {
  const t = useTexts();
  const today = useToday();
  const { sessionId } = useOwner();
  const navigate = useNavigate();
  const { documentTypes } = options;
  const rules = useMemo(() => ({ mode, documentTypes, today, t }), [mode, documentTypes, today, t]);
  const form = useForm<Entries>({
    mode: 'onChange',
    resolver: zodResolver(formSchema(rules)),
    defaultValues: startingEntries(mode, source),
  });
  const type = chosenType({ documentTypeId: useWatch({ control: form.control, name: 'documentTypeId' }) }, rules);

  // Fields depend on each other and the list of what is missing needs them all, so every change checks the whole form.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a refreshed catalogue can change the rules.
  useEffect(() => {
    void form.trigger();
    return form.subscribe({ formState: { values: true }, callback: () => void form.trigger() });
  }, [form, rules]);

  const save = useSingleAction(async ({ entries, forReview }: { entries: Entries; forReview: boolean }) => {
    const values = valuesToSend(entries, rules, mode === 'edit' ? (source?.values ?? null) : null);
    const versionId = mode === 'create' ? null : (source?.versionId ?? null);
    await askWorker('saveDocument', {
      sessionId,
      submission: { mode, versionId, values, file: entries.file, forReview },
    });
    showToast('success', forReview ? t.documents.sentToReviewer : t.form.draftSaved);
    await navigate(ROUTES.home);
  });
  const failure = save.error && failureOf(save.error);
  const refusal = failure?.fields && save.input ? { fields: failure.fields, entries: save.input.entries } : null;

  return (
    <Sheet className={classes.form}>
      <FormProvider {...form}>
        <RefusalContext value={refusal}>
          <Stack
            component="form"
            gap="sm"
            aria-label={t.form.headings[mode]}
            onSubmit={(event) => event.preventDefault()}
          >
            <div className={classes.fields} inert={save.running}>
              <TypeFields mode={mode} source={source} options={options} />
              {type && mode === 'create' && (
                <div className={classes.whole}>
                  <HeldNotice name={type.name} />
                </div>
              )}
              {type ? (
                <DetailFields type={type} rules={rules} source={source} options={options} />
              ) : (
                <p className={classes.prompt}>{mode === 'renew' ? t.form.withdrawn : t.form.chooseDocument}</p>
              )}
            </div>
            {failure && <SaveFailure failure={failure} />}
            <SaveButtons
              saving={save.running ? (save.input ?? null) : null}
              onSave={(forReview) => form.handleSubmit((entries) => save.run({ entries, forReview }))()}
            />
          </Stack>
        </RefusalContext>
      </FormProvider>
    </Sheet>
  );
}
