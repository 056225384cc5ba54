import { useHotkeys } from '@mantine/hooks';
import { useState } from 'react';
import { DAY, SECOND } from '@/lib/dates/durations';

const COOKIE = 'sidebar_state';
const COOKIE_SECONDS = (7 * DAY) / SECOND;

export interface Sidebar {
  /** Expanded when wide, and shown as a sheet when narrow. */
  open: boolean;
  toggle(): void;
  closeSheet(): void;
}

export function useSidebar(wide: boolean): Sidebar {
  const [expanded, setExpanded] = useState(() => !wide || !document.cookie.split('; ').includes(`${COOKIE}=false`));
  const [sheetOpen, setSheetOpen] = useState(false);

  function toggle(): void {
    if (wide) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API refuses extension pages
      document.cookie = `${COOKIE}=${!expanded}; path=/; max-age=${COOKIE_SECONDS}`;
      setExpanded(!expanded);
    } else {
      setSheetOpen(!sheetOpen);
    }
  }

  useHotkeys([['mod+B', toggle]], []);
  return { open: wide ? expanded : sheetOpen, toggle, closeSheet: () => setSheetOpen(false) };
}
