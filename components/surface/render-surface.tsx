import { type MantineColorSchemeManager, MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, useEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import type { Readable } from '@/lib/storage/stored-item';
import type { CoreTexts } from '@/lib/texts/core';
import { queryClient } from '../data/query-client';
import { CoreTextsContext } from '../data/use-core-texts';
import { preload, useStored } from '../data/use-stored';
import type { TakeOver } from '../glance/take-over';
import { reportInput } from '../session/report-input';
import { theme } from '../theme/theme';

// Mantine's own manager would remember a choice in web storage, and there is none to make.
const followSystem: MantineColorSchemeManager = {
  get: () => 'auto',
  set() {},
  subscribe() {},
  unsubscribe() {},
  clear() {},
};

export interface Start {
  /** Whatever has to be read before the first render. */
  ready?: Promise<unknown>;
  takeOver?: TakeOver;
}

interface SurfaceProps<T> {
  texts: Readable<T>;
  onMounted(): void;
  children(t: T): ReactNode;
}

function Surface<T extends CoreTexts>({ texts, onMounted, children }: SurfaceProps<T>): ReactNode {
  const t = useStored(texts);
  useEffect(() => {
    if (t) document.documentElement.lang = t.language;
  }, [t]);
  useLayoutEffect(onMounted, [onMounted]);
  return t && <CoreTextsContext value={t}>{children(t)}</CoreTextsContext>;
}

/** `surface` is given the texts in the language in use. */
export async function renderSurface<T extends CoreTexts>(
  surface: (t: T) => ReactNode,
  texts: Readable<T>,
  { ready, takeOver }: Start = {},
): Promise<void> {
  await Promise.all([preload(texts), ready]);
  const element = document.createElement('div');
  // Ahead of the first frame, or a menu that looks for `main` as it mounts would find that one's.
  document.body.prepend(element);
  reportInput();
  createRoot(element).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <MantineProvider theme={theme} defaultColorScheme="auto" colorSchemeManager={followSystem}>
          <Surface texts={texts} onMounted={() => void takeOver?.(element)}>
            {surface}
          </Surface>
        </MantineProvider>
      </QueryClientProvider>
    </StrictMode>,
  );
}
