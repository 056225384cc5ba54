import { Drawer } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { SidebarContent } from './sidebar-content';

// In a narrow panel, a toast would lie exactly on the sheet's user menu.
const ABOVE_TOASTS = 260;

export function SidebarSheet({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const t = useTexts();
  // The user may have asked for it while it was loading. A drawer that starts open would not give the focus back.
  const isMounted = useMounted();
  return (
    <Drawer.Root opened={open && isMounted} onClose={onClose} size="18rem" zIndex={ABOVE_TOASTS}>
      <Drawer.Overlay />
      <Drawer.Content aria-label={t.app.navigation}>
        <SidebarContent onClose={onClose} />
      </Drawer.Content>
    </Drawer.Root>
  );
}
