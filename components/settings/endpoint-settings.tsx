import { Anchor, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND } from '@/lib/dates/durations';
import { sessionItem } from '@/lib/session/stored';
import { isUnencrypted, parseEndpoint } from '@/lib/settings/endpoint';
import { DEFAULT_ENDPOINT, endpointItem } from '@/lib/settings/stored';
import { useStored } from '../data/use-stored';
import { useTexts } from '../data/use-texts';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Notice } from '../ui/notice';
import { type EndpointAction, useEndpointActions } from './use-endpoint-actions';
import { useIsLocked } from './use-is-locked';

const REDIRECT_DELAY = 2 * SECOND;

/** `onSaved` follows a save whose connection test passed, once there has been time to read that. */
export function EndpointSettings({ onSaved }: { onSaved?: () => void }): ReactNode {
  const t = useTexts();
  const words = t.endpoint;
  const locked = useIsLocked('endpoint');
  const current = useStored(endpointItem);
  const session = useStored(sessionItem);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [unconfirmed, setUnconfirmed] = useState<EndpointAction>();
  const url = (locked ? current : (typed ?? current)) ?? '';
  const actions = useEndpointActions(url);
  const suggestion = actions.result?.suggestion;

  useEffect(() => {
    if (actions.succeeded !== 'save' || !onSaved) return;
    const timer = setTimeout(onSaved, REDIRECT_DELAY);
    return () => clearTimeout(timer);
  }, [actions.succeeded, onSaved]);

  function run(action: EndpointAction): void {
    actions.run(action);
    if (action.name === 'reset') setTyped(undefined);
  }

  function start(name: EndpointAction['name']): void {
    if (actions.running) return;
    const parsed = parseEndpoint(name === 'reset' ? DEFAULT_ENDPOINT : url);
    actions.clear();
    if ('problem' in parsed) {
      setProblem(parsed.problem === 'empty' && name === 'test' ? words.emptyToTest : words.problems[parsed.problem]);
      return;
    }
    setProblem(undefined);
    const action = { name, endpoint: parsed.endpoint };
    if (name !== 'test' && session && parsed.endpoint !== current) setUnconfirmed(action);
    else run(action);
  }

  // A button pressed before these are read would act on an empty address, or sign out without asking.
  if (current === undefined || session === undefined) return null;
  return (
    <Stack
      component="form"
      gap="sm"
      onSubmit={(event) => {
        event.preventDefault();
        start('save');
      }}
    >
      <Text size="sm">{words.intro}</Text>
      <div>
        <Text size="xs" c="dimmed">
          {words.current}
        </Text>
        <Text size="sm">{current}</Text>
      </div>
      <TextInput
        label={words.field}
        description={locked && t.settings.locked}
        disabled={locked}
        inputMode="url"
        spellCheck={false}
        placeholder="https://crew.example.com/api"
        value={url}
        error={problem}
        onChange={(event) => {
          setTyped(event.currentTarget.value);
          setProblem(undefined);
          actions.clear();
        }}
      />
      {isUnencrypted(url) && <Notice kind="warning">{words.unencrypted}</Notice>}
      {actions.result && (
        <Notice kind={actions.result.kind}>
          <div>{actions.result.text}</div>
          <div>{actions.result.cause}</div>
          {suggestion && (
            <Anchor
              component="button"
              type="button"
              inherit
              underline="always"
              ta="start"
              onClick={() => {
                setTyped(suggestion);
                actions.clear();
              }}
            >
              {words.suggestion(suggestion)}
            </Anchor>
          )}
        </Notice>
      )}
      <Group gap="xs">
        <Button disabled={locked} type="submit" flex="auto" loading={actions.running === 'save'}>
          {words.save}
        </Button>
        <Button variant="default" flex="auto" loading={actions.running === 'test'} onClick={() => start('test')}>
          {words.test}
        </Button>
        <Button
          variant="default"
          flex="auto"
          loading={actions.running === 'reset'}
          disabled={locked}
          onClick={() => start('reset')}
        >
          {words.reset}
        </Button>
      </Group>
      <ConfirmDialog
        opened={unconfirmed !== undefined}
        title={words.signOutTitle}
        confirmLabel={words.signOutAndChange}
        onConfirm={() => unconfirmed && run(unconfirmed)}
        onClose={() => setUnconfirmed(undefined)}
      >
        {words.signOutWarning}
      </ConfirmDialog>
    </Stack>
  );
}
