import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { NeedsYouLine } from '@/components/documents/needs-you-line';
import { VerdictLine } from '@/components/readiness/verdict-line';
import { OwnerContext } from '@/components/session/use-owner';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { Logo } from '@/components/ui/logo';
import { Notice } from '@/components/ui/notice';
import { ROUTES } from '@/lib/navigation/routes';
import { panelRouteItem } from '@/lib/navigation/stored';
import { ownerOf } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { NextToExpire } from './next-to-expire';
import classes from './popup.module.css';
import { Summary } from './summary';
import { UnsentSummary } from './unsent-summary';

export function Popup(): ReactNode {
  const t = useTexts();
  const session = useStored(sessionItem) ?? null;
  const ended = useStored(sessionEndItem);
  const owner = ownerOf(session);

  async function openPanel(route?: string): Promise<void> {
    const { id: windowId = browser.windows.WINDOW_ID_CURRENT } = await browser.windows.getCurrent();
    // The route goes first: a panel that opens takes the focus, which ends the popup and any write under way.
    if (route) await panelRouteItem.write({ route, windowId });
    await browser.sidePanel.open({ windowId });
    window.close();
  }

  return (
    <main className={classes.popup}>
      <title>{t.app.name}</title>
      <h1>
        <Logo size={22} />
        {t.app.name}
      </h1>
      <NewerDataNotice />
      {owner && (
        <OwnerContext value={owner} key={owner.sessionId}>
          <Summary onSelect={(card) => openPanel(ROUTES.filtered(card))} />
          <VerdictLine onOpen={() => openPanel(ROUTES.readiness)} />
          <NeedsYouLine onSelect={() => openPanel(ROUTES.needsYou)} />
          {!owner.shared && <NextToExpire onOpen={(id) => openPanel(ROUTES.document(id))} />}
          <UnsentSummary />
        </OwnerContext>
      )}
      {!session && (ended ? <Notice kind="warning">{t.failures.ended[ended]}</Notice> : <p>{t.app.popup.signedOut}</p>)}
      <Button fullWidth onClick={() => openPanel()}>
        {session ? t.app.popup.openPanel : t.app.popup.signIn}
      </Button>
    </main>
  );
}
