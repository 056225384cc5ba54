// The full-screen window that Show opens from the side panel.
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { browser } from 'wxt/browser';
import { logFailure } from '@/lib/diagnostics/note-failure';
import { sessionItem } from '@/lib/session/stored';

export const IN_OWN_WINDOW = 'show';

/** The browser may ignore `window.close`, since no page opened this one. */
export async function closeOwnTab(): Promise<void> {
  const id = (await browser.tabs.getCurrent())?.id;
  if (id !== undefined) await browser.tabs.remove(id);
}

async function closeIfSignedOut(): Promise<void> {
  if (!(await sessionItem.read())) await closeOwnTab();
}

/**
 * Left open, that window would become the sign-in screen, and then show the next person's list.
 * This is for the screen to call, since a log out takes the document away before the session.
 */
export function useCloseWithSession(): void {
  const isOwnWindow = useSearchParams()[0].has(IN_OWN_WINDOW);
  useEffect(() => {
    if (isOwnWindow) return sessionItem.watch(() => void closeIfSignedOut().catch(logFailure));
  }, [isOwnWindow]);
}
