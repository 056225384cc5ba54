// Playwright's own click and fill make a dozen round trips into the test's frame, which took most of the run. These
// make the same checks inside the page. The click is still the browser's, and the text still goes in as an edit.
import { vi } from 'vitest';
import { commands, type Locator, page } from 'vitest/browser';

const PATIENCE = { timeout: 15_000, interval: 20 };
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

function usable(locator: Locator) {
  const element = locator.query();
  if (!element?.checkVisibility({ visibilityProperty: true })) throw new Error(`${locator.selector} is not shown`);
  if (element.closest(':disabled, [aria-disabled=true]')) throw new Error(`${locator.selector} is disabled`);
  return element;
}

function middleOf(element: Element) {
  const [{ x, y, width, height }] = element.getClientRects();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A press on a control's text or icon is a press on the control. */
const controlOf = (element: Element) => element.closest('button, a, [role=button], [role=link]') ?? element;

function isUncovered(element: Element) {
  const { x, y } = middleOf(element);
  return controlOf(element).contains(document.elementFromPoint(x, y));
}

/** False if the page moved meanwhile. What then lands on another control has no effect. */
async function pressOn(element: Element) {
  const { x, y } = middleOf(element);
  const hasMoved = () => middleOf(element).x !== x || middleOf(element).y !== y;
  let hit = false;
  const listening = new AbortController();
  function guard(event: Event) {
    if (event.type === 'pointerdown') hit = controlOf(element).contains(event.target);
    // A control may go or be covered when pressed, but one that has moved away gets no click.
    if (event.type === 'pointerup' && element.checkVisibility() && hasMoved())
      hit = controlOf(element).contains(event.target);
    if (hit) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of PRESS_EVENTS) addEventListener(type, guard, { capture: true, signal: listening.signal });
  await commands.mouseClick(x, y);
  listening.abort();
  return hit;
}

async function click(this: Locator) {
  const started = performance.now();
  const reachable = () => {
    const element = usable(this);
    if (!isUncovered(element)) element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    if (!isUncovered(element)) throw new Error(`${this.selector} is covered`);
    return element;
  };
  while (!(await pressOn(await vi.waitFor(reachable, PATIENCE)))) {
    if (performance.now() - started > PATIENCE.timeout) throw new Error(`${this.selector} keeps moving`);
  }
}

async function fill(this: Locator, text: string) {
  const input = await vi.waitFor(() => usable(this), PATIENCE);
  if (input.readOnly) throw new Error(`${this.selector} is read-only`);
  input.focus();
  // The page may answer the focus by changing the text.
  await new Promise(requestAnimationFrame);
  input.select();
  document.execCommand(text ? 'insertText' : 'delete', false, text);
  await new Promise(requestAnimationFrame);
}

Object.assign(Object.getPrototypeOf(page.getByRole('main')), { click, fill });
