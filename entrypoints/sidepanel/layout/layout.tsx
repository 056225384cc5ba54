import { type ReactNode, useMemo, useState } from 'react';
import { Outlet } from 'react-router';
import { useHasSettled } from '@/components/data/use-has-settled';
import { useLoaded } from '@/components/data/use-loaded';
import { useTexts } from '@/components/data/use-texts';
import { useSyncOnOpen } from '@/components/documents/use-sync';
import { useOwner } from '@/components/session/use-owner';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { useIsWide } from '@/components/ui/use-is-wide';
import { BackButton } from './back-button';
import classes from './layout.module.css';
import { PageFrame } from './page-frame';
import { type Heading, TitleLineContext } from './title-line';
import { useArrivalToasts } from './use-arrival-toasts';
import { useGoBack } from './use-go-back';
import { usePageTitle } from './use-page-title';
import { useSidebar } from './use-sidebar';
import { useUnrememberedFields } from './use-unremembered-fields';

const loadLaterParts = () => import('./later-parts');

export function Layout(): ReactNode {
  useSyncOnOpen('openPanel');
  useArrivalToasts();
  useUnrememberedFields();
  const t = useTexts();
  const wide = useIsWide();
  const sidebar = useSidebar(wide);
  const { shared } = useOwner();
  const later = useLoaded(loadLaterParts, useHasSettled() || wide || sidebar.open || shared);
  const title = usePageTitle();
  const goBack = useGoBack();
  const [heading, setHeading] = useState<Heading | null>(null);
  const [titleSlot, setTitleSlot] = useState<HTMLElement | null>(null);
  const [tools, setTools] = useState<HTMLElement | null>(null);
  const titleLine = useMemo(() => ({ title: titleSlot, tools, setHeading }), [titleSlot, tools]);
  return (
    <PageFrame
      title={
        <>
          {!heading?.hasTitle && title.header}
          <span ref={setTitleSlot} />
        </>
      }
      back={heading && <BackButton onClick={() => goBack(heading.backTo)} />}
      toggle={{ label: t.app.toggleSidebar, open: sidebar.open, wide, onClick: sidebar.toggle }}
      sidebar={
        wide ? (
          <aside className={classes.sidebar} data-expanded={sidebar.open}>
            {later && <later.SidebarContent iconsOnly={!sidebar.open} />}
          </aside>
        ) : (
          later && <later.SidebarSheet open={sidebar.open} onClose={sidebar.closeSheet} />
        )
      }
      shared={shared}
      sessionBar={later && <later.SessionBar />}
      headerEndRef={setTools}
    >
      <title>{title.tab}</title>
      <NewerDataNotice />
      {later && <later.NextSteps />}
      <TitleLineContext value={titleLine}>
        <Outlet context={sidebar.makeRoom} />
      </TitleLineContext>
    </PageFrame>
  );
}
