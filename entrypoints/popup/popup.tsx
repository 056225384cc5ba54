import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { OwnerContext } from '@/components/data/use-owner';
import { useStored } from '@/components/data/use-stored';
import { Logo } from '@/components/logo';
import { NewerDataNotice } from '@/components/newer-data-notice';
import { Notice } from '@/components/notice';
import { VerdictLine } from '@/components/readiness/verdict-line';
import { useTexts } from '@/components/use-texts';
import { ROUTES } from '@/lib/routes';
import { ownerOf } from '@/lib/session';
import { panelRouteItem, sessionEndItem, sessionItem } from '@/lib/storage/device-items';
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
