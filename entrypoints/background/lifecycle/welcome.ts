import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import { ROUTES } from '@/lib/navigation/routes';
import { appUrl } from '@/lib/platform/platform';
import { deviceItem } from '@/lib/storage/places';

/** An extension loaded from the command line counts as newly installed at every start. */
export const welcomedItem = deviceItem('device:welcomed', { schema: z.boolean(), fallback: false, backup: false });

export async function welcome(): Promise<void> {
  if (await welcomedItem.read()) return;
  await welcomedItem.write(true);
  await browser.tabs.create({ url: appUrl(ROUTES.welcome) });
}
