// A finger, by real touch events, and what is too small for one.
import type { Page } from '@playwright/test';

type Point = { x: number; y: number };
type Stroke = [from: Point, to: Point];

const STEPS = 5;

/** Makes the page's main pointer a finger. Returns a way to move one finger or several. */
export async function emulateTouch(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  return async (...strokes: Stroke[]) => {
    for (let step = 0; step <= STEPS; step++) {
      const touchPoints = strokes.map(([from, to], id) => ({
        id,
        x: from.x + ((to.x - from.x) * step) / STEPS,
        y: from.y + ((to.y - from.y) * step) / STEPS,
      }));
      await devtools.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
}

/** Names each control under 44 px, and a page that scrolls sideways. */
export function touchFaults(page: Page) {
  return page.evaluate(() => {
    const controls = 'a, button, input, select, textarea, summary, [role=button], [role=option], [role^=menuitem]';
    const faults = [...document.querySelectorAll(controls)].flatMap((control) => {
      // A link can be stretched over its row, and a tick box is also pressed by its label.
      const stretched = getComputedStyle(control, '::after').position === 'absolute' && control.offsetParent;
      const targets = [control, stretched, ...(/checkbox|radio/.test(control.type) ? control.labels : [])];
      const isLarge = targets.some((target) => target && Math.min(target.offsetWidth, target.offsetHeight) >= 44);
      const name = control.ariaLabel ?? (control.textContent || control.outerHTML);
      return isLarge || !control.checkVisibility() ? [] : [`${name}: ${control.offsetWidth} x ${control.offsetHeight}`];
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, 'sideways scroll'] : faults;
  });
}
