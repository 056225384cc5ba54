import { browser } from 'wxt/browser';
import { panelRouteItem } from '@/lib/navigation/stored';
import { currentWindowId } from '@/lib/platform/platform';

/** Goes where the popup asks, whether the panel was open already or has just been opened for it. */
export async function followRouteRequests(navigate: (route: string) => void): Promise<void> {
  const [ownTab, ownWindowId] = await Promise.all([browser.tabs.getCurrent(), currentWindowId()]);
  if (ownTab) return;
  const follow = async (): Promise<void> => {
    const request = await panelRouteItem.read();
    if (!request || request.windowId !== ownWindowId) return;
    navigate(request.route);
    await panelRouteItem.remove();
  };
  panelRouteItem.watch(follow);
  await follow();
}
