import { Drawer, Tooltip } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { browser } from 'wxt/browser';
import { useTexts } from '@/components/data/use-texts';
import { useSyncOnOpen } from '@/components/documents/use-sync';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { useIsWide } from '@/components/ui/use-is-wide';
import classes from './layout.module.css';
import { PageFrame } from './page-frame';
import { SidebarContent } from './sidebar-content';
import { useArrivalToasts } from './use-arrival-toasts';
import { usePageTitle } from './use-page-title';
import { useSidebar } from './use-sidebar';
import { useUnrememberedFields } from './use-unremembered-fields';

// In a narrow panel, a toast would lie exactly on the sheet's user menu.
const ABOVE_TOASTS = 260;

export function Layout(): ReactNode {
  useSyncOnOpen('openPanel');
  useArrivalToasts();
  useUnrememberedFields();
  const t = useTexts();
  const wide = useIsWide();
  const sidebar = useSidebar(wide);
  const title = usePageTitle();
  return (
    <PageFrame
      title={title.header}
      toggle={{ label: t.app.toggleSidebar, open: sidebar.open, wide, onClick: sidebar.toggle }}
      sidebar={
        wide ? (
          <aside className={classes.sidebar} data-expanded={sidebar.open}>
            <SidebarContent iconsOnly={!sidebar.open} />
          </aside>
        ) : (
          <Drawer.Root opened={sidebar.open} onClose={sidebar.closeSheet} size="18rem" zIndex={ABOVE_TOASTS}>
            <Drawer.Overlay />
            <Drawer.Content aria-label={t.app.navigation}>
              <SidebarContent onClose={sidebar.closeSheet} />
            </Drawer.Content>
          </Drawer.Root>
        )
      }
      headerEnd={<OpenInTab />}
    >
      <title>{title.tab}</title>
      <NewerDataNotice />
      <Outlet context={sidebar.makeRoom} />
    </PageFrame>
  );
}

function OpenInTab(): ReactNode {
  const t = useTexts();
  const { data: inPanel } = useQuery({
    queryKey: ['in-panel'],
    queryFn: async () => !(await browser.tabs.getCurrent()),
  });
  if (!inPanel) return null;
  return (
    <Tooltip label={t.app.openInTab} withinPortal={false}>
      <button
        type="button"
        className={classes.tool}
        aria-label={t.app.openInTab}
        onClick={() => browser.tabs.create({ url: location.href })}
      >
        <IconExternalLink size={18} aria-hidden />
      </button>
    </Tooltip>
  );
}
