import { useMutation } from '@tanstack/react-query';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import { parseEndpoint, suggestedEndpoint } from '@/lib/settings/endpoint';
import { DEFAULT_ENDPOINT } from '@/lib/settings/stored';
import type { Texts } from '@/lib/texts/catalogue';
import { queryClient } from '../data/query-client';
import { useTexts } from '../data/use-texts';
import { askForHost } from '../failure/allow-access';
import type { NoticeKind } from '../ui/notice';

export interface EndpointAction {
  name: 'save' | 'test' | 'reset';
  endpoint: string;
}

export interface EndpointResult {
  kind: NoticeKind;
  text: string;
  cause?: string;
  suggestion?: string | null;
}

interface EndpointActions {
  /** Call from the click itself, so that the browser may ask for the host. */
  run(action: EndpointAction): void;
  running: EndpointAction['name'] | null;
  result: EndpointResult | undefined;
  succeeded: EndpointAction['name'] | null;
  clear(): void;
}

/** Null if the endpoint is reachable. */
async function whyTestFails(endpoint: string, t: Texts): Promise<string | null> {
  try {
    await askWorker('testEndpoint', { endpoint });
    return null;
  } catch (error) {
    const failure = failureOf(error);
    if (failure.kind === 'captive-portal') return t.endpoint.webPage;
    return failure.status ? t.endpoint.status(failure.status) : describeFailure(failure, t);
  }
}

async function perform({ name, endpoint }: EndpointAction, t: Texts): Promise<EndpointResult> {
  const words = t.endpoint;
  if (name === 'reset') {
    await askWorker('changeEndpoint', { endpoint: null });
    return { kind: 'success', text: words.wasReset(DEFAULT_ENDPOINT) };
  }
  if (name === 'save') await askWorker('changeEndpoint', { endpoint });
  const cause = await whyTestFails(endpoint, t);
  if (!cause) return { kind: 'success', text: name === 'save' ? words.saved(endpoint) : words.testPassed };
  const suggestion = suggestedEndpoint(endpoint);
  return name === 'save'
    ? { kind: 'warning', text: words.savedUntested(endpoint), cause, suggestion }
    : { kind: 'error', text: words.testFailed, cause, suggestion };
}

const mutationKey = ['endpoint'];

/** `shown` is the address in the field, which may change while an action runs. */
export function useEndpointActions(shown: string): EndpointActions {
  const t = useTexts();
  const { mutate, reset, data, error, variables, isPending } = useMutation({
    mutationKey,
    mutationFn: async ({ action, permission }: { action: EndpointAction; permission: Promise<boolean> }) => {
      // A refusal is no reason to stop: the server may allow us by CORS.
      await permission;
      return perform(action, t);
    },
  });
  const parsed = parseEndpoint(shown);
  const isAboutShown = 'endpoint' in parsed && parsed.endpoint === variables?.action.endpoint;
  // The result of a save or a reset names its address, and so stays true.
  const result = isAboutShown || variables?.action.name !== 'test' ? data : undefined;
  return {
    run(action) {
      // A double click is quicker than the render that shows the first one running.
      if (queryClient.isMutating({ mutationKey })) return;
      mutate({ action, permission: askForHost(action.endpoint) });
    },
    running: isPending ? variables.action.name : null,
    result: error ? { kind: 'error', text: describeFailure(failureOf(error), t) } : result,
    succeeded: isAboutShown && data?.kind === 'success' ? variables.action.name : null,
    clear() {
      if (!queryClient.isMutating({ mutationKey })) reset();
    },
  };
}
