// The table of the dashboard and of the history, in either of its layouts.
import { expect } from 'vitest';
import { type Locator, page, userEvent } from 'vitest/browser';
import { focus } from './page';
import { button, chooseView, closeMenu, dragHandle, startReordering } from './shared';

/** Of the documents or versions on this page, by the control that each has. */
export function rowNames() {
  const start = /^(Actions for|Download|Reorder) /;
  return page
    .getByRole('button', { name: start })
    .elements()
    .map(({ ariaLabel }) => ariaLabel.replace(start, ''));
}

/** The rows on this page begin with these, in this order. Each name may be cut short. */
export function expectFirstRows(names: string[]) {
  return expect
    .poll(() => rowNames().slice(0, names.length))
    .toEqual(names.map((name) => expect.stringMatching(`^${name}`)));
}

export const menuItem = (name: string | RegExp) => page.getByRole('menuitem', { name, exact: true });

const isTable = () => page.getByRole('table').query() !== null;

/** One click on the column's heading, or on its item in the menu that the list has instead. */
export async function sortBy(column: string) {
  if (isTable()) return page.getByRole('columnheader').getByRole('button', { name: column, exact: true }).click();
  await chooseView('Sort');
  await menuItem(new RegExp(`^${column}`)).click();
  await closeMenu();
}

export const resetOrder = () => chooseView('Reset order');

export const pageSize = () => page.getByLabelText('Rows per page');

export const turnTo = (which: 'First' | 'Previous' | 'Next' | 'Last') => button(`${which} page`).click();

/** Gives a control the focus without a click, and presses keys there. */
export async function pressOn(control: Locator, keys: string) {
  await focus(control);
  await userEvent.keyboard(keys);
}

/** Picks a row up and presses the down arrow until it is at this position. It is left in the air. */
export async function liftByKeyboard(name: string, position: number) {
  await startReordering();
  await pressOn(dragHandle(name), ' ');
  await expect.element(dragHandle(name)).toHaveAttribute('aria-pressed', 'true');
  await expect
    .poll(async () => {
      await userEvent.keyboard('{ArrowDown}');
      // A second press before the page has dealt with this one could step over the position.
      await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 1000 })));
      return page.getByText(`is at position ${position}.`).query();
    })
    .not.toBeNull();
}

export const cardToggle = (name = '') => button(new RegExp(`^Details of ${name}`));

/** Opens each row on this page that can be opened. */
export async function openCards() {
  await button(/^(Actions for|Download|Reorder) /)
    .first()
    .findElement();
  const closed = cardToggle().and(page.getByRole('button', { expanded: false }));
  await expect
    .poll(() => {
      const toggles = closed.elements();
      for (const toggle of toggles) toggle.click();
      return toggles;
    })
    .toEqual([]);
}
