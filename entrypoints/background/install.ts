import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { ROUTES } from '@/lib/routes';
import { sessionItem } from '@/lib/storage/device-items';
import { deviceItem } from '@/lib/storage/places';
import { whileNothingIsSent } from './outbox/drain';

/** An extension loaded from the command line counts as newly installed at every start. */
const welcomedItem = deviceItem('device:welcomed', { schema: z.boolean(), fallback: false });

export async function welcome(): Promise<void> {
  if (await welcomedItem.read()) return;
  await welcomedItem.write(true);
  await browser.tabs.create({ url: browser.runtime.getURL(`/sidepanel.html#${ROUTES.welcome}`) });
}

/** If now is a bad moment, the browser applies the update once the extension is idle, or at its next start. */
export function updateWhenSafe(): Promise<void> {
  return whileNothingIsSent(async () => {
    const [session, pages] = await Promise.all([
      sessionItem.read(),
      browser.runtime.getContexts({ contextTypes: ['TAB', 'POPUP', 'SIDE_PANEL'] }),
    ]);
    // An update empties the memory in which a shared computer keeps everything.
    if (!session?.shared && pages.length === 0) browser.runtime.reload();
  });
}
