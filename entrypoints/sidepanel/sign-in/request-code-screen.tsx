import { Anchor, Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Navigate } from 'react-router';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { LanguageSelect } from '@/components/settings/language-select';
import { CentredPage } from '@/components/surface/centred-page';
import { Notice } from '@/components/ui/notice';
import { parseId } from '@/lib/input/identifiers';
import { ROUTES } from '@/lib/navigation/routes';
import { type CrewId, isAwaitingCode } from '@/lib/session/session';
import { codeRequestItem, sessionEndItem } from '@/lib/session/stored';
import { isUnencrypted } from '@/lib/settings/endpoint';
import { endpointItem, sharedComputerItem } from '@/lib/settings/stored';
import { Spinner } from '../spinner';
import { IdInput } from './id-input';
import { RequestFailure } from './request-failure';
import { SharedComputerBox } from './shared-computer-box';
import { useReturnTo } from './sign-in-memory';
import { useRequestCode } from './use-request-code';

const ID_TYPES: CrewId['type'][] = ['personnel', 'maritime'];

export function RequestCodeScreen(): ReactNode {
  const t = useTexts();
  const returnTo = useReturnTo();
  const pending = useStored(codeRequestItem);
  const request = useRequestCode();
  const [crewId, setCrewId] = useState<CrewId>({ type: 'personnel', value: '' });
  const [nik, setNik] = useState('');
  const [tried, setTried] = useState(false);
  const [ticked, setTicked] = useState<boolean>();
  const wasShared = useStored(sharedComputerItem);
  const ended = useStored(sessionEndItem);
  const endpoint = useStored(endpointItem);
  const shared = ticked ?? wasShared ?? false;
  const submitButton = useRef<HTMLButtonElement>(null);

  // Disabling the form drops the focus, so a failure hands it back.
  useEffect(() => {
    if (request.error) submitButton.current?.focus();
  }, [request.error]);

  if (pending === undefined || wasShared === undefined) return <Spinner />;
  if (isAwaitingCode(pending, Date.now())) {
    const state = returnTo.route === ROUTES.home ? { route: pending.returnTo, person: null } : returnTo;
    return <Navigate to={ROUTES.enterCode} replace state={state} />;
  }

  const cleanId = parseId(crewId.type, crewId.value, t).value;
  const cleanNik = parseId('nik', nik, t).value;

  function submit(): void {
    setTried(true);
    if (!cleanId || !cleanNik) return;
    // Other windows follow this route too, so it must be one that holds for anyone.
    const route = returnTo.person === null ? returnTo.route : ROUTES.home;
    request.run({ crewId: { ...crewId, value: cleanId }, nik: cleanNik, shared, returnTo: route });
  }

  const settingsLink = (
    <Anchor component={Link} to={ROUTES.endpoint} size="xs">
      {t.endpoint.title}
    </Anchor>
  );
  return (
    <CentredPage
      title={t.app.name}
      footer={
        <>
          <LanguageSelect size="xs" />
          {settingsLink}
        </>
      }
    >
      <Stack
        component="form"
        gap="sm"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {ended && <Notice kind="warning">{t.failures.ended[ended]}</Notice>}
        {endpoint && isUnencrypted(endpoint) && <Notice kind="warning">{t.endpoint.unencrypted}</Notice>}
        <SegmentedControl
          aria-label={t.signIn.idType}
          fullWidth
          disabled={request.running}
          data={ID_TYPES.map((value) => ({ value, label: t.signIn.ids[value] }))}
          value={crewId.type}
          onChange={(type) => setCrewId({ type, value: '' })}
        />
        <IdInput
          field={crewId.type}
          autoFocus
          disabled={request.running}
          error={tried && cleanId === ''}
          value={crewId.value}
          onChange={(value) => setCrewId({ ...crewId, value })}
        />
        <IdInput
          field="nik"
          disabled={request.running}
          error={tried && cleanNik === ''}
          value={nik}
          onChange={setNik}
        />
        <SharedComputerBox checked={shared} disabled={request.running} onChange={setTicked} />
        {tried && (cleanId === '' || cleanNik === '') && <Notice kind="error">{t.signIn.missingFields}</Notice>}
        <RequestFailure error={request.error} onAllowed={submit} />
        <Button ref={submitButton} type="submit" disabled={request.running}>
          {request.running ? t.signIn.requesting : t.signIn.request}
        </Button>
        <Text size="xs" c="dimmed">
          {t.signIn.note}
        </Text>
      </Stack>
    </CentredPage>
  );
}
