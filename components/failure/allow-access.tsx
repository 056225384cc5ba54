import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { type Failure, HIDDEN_ORIGIN } from '@/lib/failure/failure';
import { hostPattern } from '@/lib/settings/endpoint';
import { useCoreTexts } from '../data/use-core-texts';

/** Must be called in a click handler before any `await`, or the browser will not ask. */
export function askForHost(url: string): Promise<boolean> {
  return browser.permissions.request({
    origins: url === HIDDEN_ORIGIN ? ['http://*/*', 'https://*/*'] : [hostPattern(url)],
  });
}

/** Shown only for a failure that a host permission would mend. */
export function AllowAccess({ failure, onAllowed }: { failure: Failure; onAllowed(): void }): ReactNode {
  const t = useCoreTexts();
  const { origin } = failure;
  if (!origin) return null;
  return (
    <Button size="xs" onClick={async () => (await askForHost(origin)) && onAllowed()}>
      {t.failures.allowAccess}
    </Button>
  );
}
