import { createTheme } from '@mantine/core';

/** The value of a `data-tone` attribute, which sets `--tone` and `--tone-wash`. */
export type Tone = 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'grey';

const clearOfBrowserMemory = { defaultProps: { autoComplete: 'off' } };

/** An item can go while its menu is open. The focus would go with it, and neither Escape nor the arrows would work. */
function leaveFocusInMenu(item: HTMLElement): () => void {
  return () => {
    if (item === document.activeElement) item.closest<HTMLElement>('[role="menu"]')?.focus({ preventScroll: true });
  };
}

export const theme = createTheme({
  colors: {
    sea: ['#eaf3fb', '#d3e5f5', '#a6cbee', '#7db3e6', '#5499d8', '#347fc2', '#1f6aab', '#175b96', '#0f4c81', '#0a3a64'],
    dark: [
      '#e3e8ef',
      '#c3ccd8',
      '#a3afbf',
      '#75839a',
      '#3a4658',
      '#2b3646',
      '#1d2633',
      '#141b25',
      '#10161e',
      '#0b1016',
    ],
  },
  primaryColor: 'sea',
  primaryShade: { light: 7, dark: 6 },
  defaultRadius: 'md',
  radius: { md: '8px' },
  headings: { fontWeight: '600' },
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    // Otherwise the browser would offer one person's IDs and numbers to the next.
    TextInput: clearOfBrowserMemory,
    Select: clearOfBrowserMemory,
    Tooltip: {
      defaultProps: {
        openDelay: 700,
        portalProps: { target: 'main' },
        events: { hover: true, focus: true, touch: false },
      },
    },
    Menu: {
      defaultProps: {
        shadow: 'md',
        position: 'bottom-end',
        withInitialFocusPlaceholder: false,
        // On a phone that lies on its side, a menu may fit neither above nor below its button.
        middlewares: { flip: true, shift: { crossAxis: true, limiter: undefined } },
      },
    },
    MenuItem: { defaultProps: { ref: leaveFocusInMenu } },
    ScrollArea: { defaultProps: { scrollHideDelay: 600 } },
  },
});
