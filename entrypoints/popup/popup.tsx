import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { useCoreTexts } from '@/components/data/use-core-texts';
import { useStored } from '@/components/data/use-stored';
import { ListFreshness } from '@/components/documents/summary/list-freshness';
import { OwnerContext } from '@/components/session/use-owner';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { Notice } from '@/components/ui/notice';
import { panelRouteItem } from '@/lib/navigation/stored';
import { ownerOf } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import classes from './popup.module.css';
import { OpenPanelButton, PopupFrame } from './popup-frame';
import { Summary } from './summary';

export function Popup(): ReactNode {
  const t = useCoreTexts();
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

  const button = (
    <OpenPanelButton onClick={() => openPanel()}>
      {session ? t.app.popup.openPanel : t.app.popup.signIn}
    </OpenPanelButton>
  );
  return (
    <PopupFrame title={t.app.name}>
      <title>{t.app.name}</title>
      <NewerDataNotice />
      {owner && (
        <OwnerContext value={owner} key={owner.sessionId}>
          <Summary onOpen={openPanel} />
          {button}
          {/* Last, since its height is not known to the first frame. */}
          <div className={classes.freshness}>
            <ListFreshness />
          </div>
        </OwnerContext>
      )}
      {!session && (ended ? <Notice kind="warning">{t.failures.ended[ended]}</Notice> : <p>{t.app.popup.signedOut}</p>)}
      {!owner && button}
    </PopupFrame>
  );
}
