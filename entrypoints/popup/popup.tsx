import type { ReactNode } from 'react';
import { useCoreTexts } from '@/components/data/use-core-texts';
import { useStored } from '@/components/data/use-stored';
import { ListFreshness } from '@/components/documents/summary/list-freshness';
import { OwnerContext } from '@/components/session/use-owner';
import { NewerDataNotice } from '@/components/surface/newer-data-notice';
import { Notice } from '@/components/ui/notice';
import { panelRouteItem } from '@/lib/navigation/stored';
import { appUrl, openInFront, openPanel } from '@/lib/platform/platform';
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

  async function openApp(route?: string): Promise<void> {
    const isInPanel = await openPanel(async (windowId) => {
      if (route) await panelRouteItem.write({ route, windowId });
    });
    if (!isInPanel) await openInFront(appUrl(route));
    window.close();
  }

  const button = (
    <OpenPanelButton onClick={() => openApp()}>{session ? t.app.popup.openPanel : t.app.popup.signIn}</OpenPanelButton>
  );
  return (
    <PopupFrame title={t.app.name}>
      <title>{t.app.name}</title>
      <NewerDataNotice />
      {owner && (
        <OwnerContext value={owner} key={owner.sessionId}>
          <Summary onOpen={openApp} />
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
