import { useStored } from '@/components/data/use-stored';
import { renewalWindowItem } from '@/lib/storage/setting-items';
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
import { formFromRow } from '@/lib/form/form-from-row';
import type { FormMode } from '@/lib/form/submission';
import { whyNotEditable, whyNotRenewable } from '@/lib/form/why-not-allowed';
import { ROUTES } from '@/lib/routes';
import { CurrentDocument } from './current-document';
import { DocumentForm } from './document-form';
import classes from './form-screens.module.css';
import { Guidelines } from './guidelines';
import { type FormRoute, type Opening, useOpening } from './use-opening';
import { type Options, useOptions } from './use-options';

export function CreateScreen(): ReactNode {
  return <RoutedForm mode="create" />;
}

export function EditScreen(): ReactNode {
  return <RoutedForm mode="edit" />;
}

export function RenewalScreen(): ReactNode {
  return <RoutedForm mode="renew" />;
}

function RoutedForm({ mode }: { mode: FormMode }): ReactNode {
  const [query] = useSearchParams();
  const route = { mode, versionId: useParams().id ?? query.get('from'), formId: query.get('form') };
  return <FormScreen key={JSON.stringify(route)} route={route} />;
}

function FormScreen({ route }: { route: FormRoute }): ReactNode {
  const { mode, versionId } = route;
  const t = useTexts();
  const sync = useSync();
  const documents = useDocuments();
  const document = documents?.find(({ latest }) => latest?.id === versionId);
  const { options, problem: optionsProblem } = useOptions();
  const loading = useOpening(route, document && options && formFromRow(document, options));
  // Fixed once found, so that a late answer never replaces a form that is being filled in.
  const [opening, setOpening] = useState<Opening>();
  if (!opening && loading.opening) setOpening(loading.opening);

  const lacksList = mode === 'renew' && !documents && !opening?.restored;
  const listProblem = lacksList && sync.failure && !sync.running && { failure: sync.failure, onRetry: sync.refresh };
  const problem = (opening ? undefined : loading.problem) ?? optionsProblem ?? listProblem;
  if (problem) return <RouteError {...problem} />;

  return (
    <Stack gap="xs" className={classes.screen}>
      <ScreenHeading backTo={ROUTES.home}>{t.form.headings[mode]}</ScreenHeading>
      {options && opening && !lacksList ? (
        <LoadedForm {...{ mode, opening, options, document }} />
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
  opening: Opening;
  options: Options;
  document: Standing | undefined;
}

function LoadedForm({ mode, opening, options, document }: LoadedFormProps): ReactNode {
  const { source } = opening;
  const t = useTexts();
  const today = useToday();
  const renewalWindow = useStored(renewalWindowItem);
  // Decided once, so that a refresh never takes away a form that is being filled in.
  const [refusal] = useState(() => {
    // The outbox asks the user if the document has moved on since this was typed.
    if (opening.restored) return null;
    if (mode === 'edit' && !source?.versionId) return t.failures.notFound;
    if (mode === 'edit') return whyNotEditable(source?.verification ?? document?.latest?.verification ?? null, t);
    return mode === 'renew' ? whyNotRenewable(document, today, t, renewalWindow) : null;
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
      <DocumentForm mode={mode} opening={opening} options={options} />
    </div>
  );
}
