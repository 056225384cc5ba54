import { useHotkeys } from '@mantine/hooks';
import { useCallback, useState } from 'react';
import { useLocation } from 'react-router';
import { DAY, SECOND } from '@/lib/dates/durations';

const COOKIE = 'sidebar_state';
const COOKIE_SECONDS = (7 * DAY) / SECOND;
const ROOMY_WIDTH = 1100;

export interface Sidebar {
  /** Expanded when wide, and shown as a sheet when narrow. */
  open: boolean;
  toggle(): void;
  closeSheet(): void;
  /** Collapses it for a screen with two columns, if they would not fit beside it. This is not remembered. */
  makeRoom(): void;
}

function wasLeftExpanded(): boolean {
  return !document.cookie.split('; ').includes(`${COOKIE}=false`);
}

export function useSidebar(wide: boolean): Sidebar {
  const { key: visit } = useLocation();
  const [state, setState] = useState(() => ({ wide, visit, open: wide && wasLeftExpanded() }));
  // The sheet closes on any navigation, the popup's too. The cookie is not read while narrow, where it has no say.
  if (state.wide !== wide || (!wide && state.visit !== visit))
    setState({ wide, visit, open: wide && wasLeftExpanded() });

  function toggle(): void {
    const open = !state.open;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API refuses extension pages
    if (wide) document.cookie = `${COOKIE}=${open}; path=/; max-age=${COOKIE_SECONDS}`;
    setState({ ...state, open });
  }

  const makeRoom = useCallback(() => setState((now) => ({ ...now, open: now.open && innerWidth >= ROOMY_WIDTH })), []);

  useHotkeys([['mod+B', toggle]], []);
  return { open: state.open, toggle, makeRoom, closeSheet: () => setState({ ...state, open: false }) };
}
