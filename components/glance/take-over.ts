/** The app calls it with its own element, before that is first painted. */
export type TakeOver = (app: HTMLElement) => void;

/** Not every press ends in the page, and only the app can take the frame down at a sign-out. */
const LONGEST_PRESS = 2000;
const ENTER = { key: 'Enter', bubbles: true };

/** React hears only of a value that is set past its own setter, which is on the element. */
function typeInto(input: HTMLElement | null, text: string): void {
  if (!input) return;
  Reflect.set(HTMLInputElement.prototype, 'value', text, input);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** A link works as it is. A button's click, what was typed, Enter and the focus go to the app's control of the same id. */
export function keepInput(frame: HTMLElement): TakeOver {
  const address = location.hash;
  const clicked: string[] = [];
  let entered: string | null = null;
  let scrolledTo = 0;
  let press: Promise<unknown> | null = null;

  const noteScroll = (): void => {
    scrolledTo = scrollY;
  };
  addEventListener('scroll', noteScroll);
  // The router scrolls to the top as it starts.
  const keepScroll = (): void => scrollTo(0, location.hash === address ? scrolledTo : 0);

  frame.addEventListener('click', ({ target }) => {
    const id = target instanceof Element && target.closest('button')?.id;
    if (id && clicked.at(-1) !== id) clicked.push(id);
  });
  frame.addEventListener('keydown', ({ target, key, isComposing }) => {
    if (key === 'Enter' && !isComposing && target instanceof HTMLInputElement) entered = target.id;
  });
  // Enter was meant for the text as it stood.
  frame.addEventListener('input', () => {
    entered = null;
  });
  // A press that began on one element and ends on another is no click.
  frame.addEventListener('pointerdown', ({ button }) => {
    if (button !== 0) return;
    press = new Promise((resolve) => {
      for (const end of ['pointerup', 'pointercancel'])
        addEventListener(end, () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_PRESS);
    });
  });

  return async (app) => {
    app.hidden = true;
    keepScroll();
    if (press) await press;
    const focused = frame.querySelector(':focus')?.id;
    const typed = [...frame.querySelectorAll('input')].filter(({ value }) => value);
    removeEventListener('scroll', noteScroll);
    frame.remove();
    app.hidden = false;
    keepScroll();
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    for (const { id, value } of typed) typeInto(document.getElementById(id), value);
    // React finishes its render first. The first click then shows in the app's first frame.
    await Promise.resolve();
    if (entered) document.getElementById(entered)?.dispatchEvent(new KeyboardEvent('keydown', ENTER));
    for (const id of clicked) {
      document.getElementById(id)?.click();
      // The next one has to meet what this one left.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
