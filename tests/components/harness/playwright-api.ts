// As much of Playwright's API as `tests/steps` uses, done inside the test's own page.
import { expect as check, vi } from 'vitest';
import { commands, type Locator, userEvent, page as vitestPage } from 'vitest/browser';
import { expectHidden, expectTexts, expectVisible } from '../steps/page';
import { resize } from './device';
import { upload } from './uploads';

/** A key, or one pressed while another is held: `Control+b`. */
function press(keys: string) {
  const [first, second] = keys.split('+');
  return userEvent.keyboard(second ? `{${first}>}{${second}}{/${first}}` : `{${first}}`);
}

const locatorPrototype = Object.getPrototypeOf(vitestPage.getByRole('main'));

Object.assign(locatorPrototype, {
  waitFor(this: Locator, { state = 'visible' } = {}) {
    return state === 'hidden' ? expectHidden(this) : expectVisible(this);
  },
  async evaluate(this: Locator, run) {
    return run(await this.findElement());
  },
  async count(this: Locator) {
    return this.elements().length;
  },
  async boundingBox(this: Locator) {
    return this.element().getBoundingClientRect();
  },
  async check(this: Locator) {
    if (!(await this.findElement()).checked) await this.click();
    await check.element(this).toBeChecked();
  },
  /** Sent through the real Playwright, each megabyte would take seconds. */
  async setInputFiles(this: Locator, files: File | string | (File | string)[]) {
    const chosen = new DataTransfer();
    for (const file of [files].flat()) chosen.items.add(file instanceof File ? file : await upload(file));
    const input = await this.findElement();
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  },
});

export const page = {
  getByRole: (role, options) => vitestPage.getByRole(role, options),
  getByText: (text, options) => vitestPage.getByText(text, options),
  getByLabel: (text, options) => vitestPage.getByLabelText(text, options),
  evaluate: async (run, input) => run(input),
  waitForFunction: (run, input) => vi.waitUntil(() => run(input), { timeout: 15_000, interval: 20 }),
  emulateMedia: (media) => commands.emulateMedia(media),
  setViewportSize: resize,
  keyboard: { type: (text) => userEvent.keyboard(text), press },
  mouse: {
    down: () => commands.mouseDown(),
    up: () => commands.mouseUp(),
    move: (x, y, { steps }) => commands.mouseMove(x, y, steps),
  },
};

export function expect(subject, message?: string) {
  if (!Object.prototype.isPrototypeOf.call(locatorPrototype, subject)) return check(subject, message);
  return {
    toHaveText: (texts: string[]) => expectTexts(subject, texts),
    toBeFocused: () => check.element(subject).toHaveFocus(),
    toBeEnabled: ({ enabled }) => check.element(subject)[enabled ? 'toBeEnabled' : 'toBeDisabled'](),
  };
}

expect.soft = (subject, message?: string) => check.soft(subject, message);
