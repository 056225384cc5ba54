import { type MantineColorSchemeManager, MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { textsItem } from '@/lib/settings/stored';
import { en } from '@/lib/texts/catalogue';
import { queryClient } from '../data/query-client';
import { preload, useStored } from '../data/use-stored';
import { TextsContext } from '../data/use-texts';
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

const textsRead = preload(textsItem);

function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const t = useStored(textsItem) ?? en;
  useEffect(() => {
    document.documentElement.lang = t.language;
  }, [t]);
  return <TextsContext value={t}>{children}</TextsContext>;
}

export async function renderSurface(surface: ReactNode): Promise<void> {
  await textsRead;
  reportInput();
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <MantineProvider theme={theme} defaultColorScheme="auto" colorSchemeManager={followSystem}>
          <InLanguage>{surface}</InLanguage>
        </MantineProvider>
      </QueryClientProvider>
    </StrictMode>,
  );
}
