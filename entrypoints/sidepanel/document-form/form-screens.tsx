import '@mantine/dates/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import { Skeleton, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { useToday } from '@/components/data/use-clock';
import { useDocuments } from '@/components/data/use-documents';
import { useSync } from '@/components/data/use-sync';
import { Notice } from '@/components/notice';
import { RouteError } from '@/components/route-error';
import { ScreenHeading } from '@/components/screen-heading';
import { Sheet } from '@/components/sheet';
import { useTexts } from '@/components/use-texts';
import type { Standing } from '@/lib/documents/standing';
import type { FormMode, ServerForm } from '@/lib/form/submission';
import { whyNotEditable, whyNotRenewable } from '@/lib/form/why-not-allowed';
import { ROUTES } from '@/lib/routes';
import { CurrentDocument } from './current-document';
import { DocumentForm } from './document-form';
import classes from './form-screens.module.css';
import { Guidelines } from './guidelines';
import { type Options, useOptions } from './use-options';
import { useServerForm } from './use-server-form';

export function CreateScreen(): ReactNode {
  const from = useSearchParams()[0].get('from');
  return <FormScreen key={from} mode="create" versionId={from} />;
}

export function EditScreen(): ReactNode {
  const { id = '' } = useParams();
  return <FormScreen key={id} mode="edit" versionId={id} />;
}

export function RenewalScreen(): ReactNode {
  const { id = '' } = useParams();
  return <FormScreen key={id} mode="renew" versionId={id} />;
}

function FormScreen({ mode, versionId }: { mode: FormMode; versionId: string | null }): ReactNode {
  const t = useTexts();
  const { options, problem: optionsProblem } = useOptions();
  const { source, problem: formProblem } = useServerForm(versionId);
  const documents = useDocuments();
  const sync = useSync();

  const lacksList = mode === 'renew' && !documents;
  const listProblem = lacksList && sync.failure && !sync.running && { failure: sync.failure, onRetry: sync.refresh };
  const problem = formProblem ?? optionsProblem ?? listProblem;
  if (problem) return <RouteError {...problem} />;

  return (
    <Stack gap="xs" className={classes.screen}>
      <ScreenHeading backTo={ROUTES.home}>{t.form.headings[mode]}</ScreenHeading>
      {options && source !== undefined && !lacksList ? (
        <LoadedForm
          {...{ mode, source, options }}
          document={documents?.find(({ latest }) => latest?.id === versionId)}
        />
      ) : (
        <Sheet role="status" aria-label={t.app.loading} aria-busy>
          {[1, 2, 3, 4, 5].map((field) => (
            <Skeleton key={field} height={48} my="sm" />
          ))}
        </Sheet>
      )}
    </Stack>
  );
}

interface LoadedFormProps {
  mode: FormMode;
  source: ServerForm | null;
  options: Options;
  document: Standing | undefined;
}

function LoadedForm({ mode, source, options, document }: LoadedFormProps): ReactNode {
  const t = useTexts();
  const today = useToday();
  // Decided once, so that a refresh never takes away a form that is being filled in.
  const [refusal] = useState(() => {
    if (mode === 'edit' && !source?.versionId) return t.failures.notFound;
    if (mode === 'edit') return whyNotEditable(source?.verification ?? document?.latest?.verification ?? null, t);
    return mode === 'renew' ? whyNotRenewable(document, today, t) : null;
  });
  if (refusal && mode !== 'create') {
    return (
      <Notice kind="warning" title={t.form.notAllowed[mode]}>
        {refusal}
      </Notice>
    );
  }
  return (
    <div className={classes.columns}>
      <div className={classes.aside}>
        {source && mode !== 'create' && <CurrentDocument form={source} version={document?.latest?.version ?? null} />}
        <Guidelines />
      </div>
      <DocumentForm mode={mode} source={source} options={options} />
    </div>
  );
}
