import { type MantineColorSchemeManager, MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './data/query-client';
import { reportInput } from './data/report-input';
import { theme } from './theme/theme';

// Mantine's own manager would remember a choice in web storage, and there is none to make.
const followSystem: MantineColorSchemeManager = {
  get: () => 'auto',
  set() {},
  subscribe() {},
  unsubscribe() {},
  clear() {},
};

export function renderSurface(surface: ReactNode): void {
  reportInput();
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <MantineProvider theme={theme} defaultColorScheme="auto" colorSchemeManager={followSystem}>
          {surface}
        </MantineProvider>
      </QueryClientProvider>
    </StrictMode>,
  );
}
