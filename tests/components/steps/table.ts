// The table of the dashboard and of the history, in either of its layouts.
import { expect } from 'vitest';
import { commands, type Locator, page, userEvent } from 'vitest/browser';
import { PANEL_SIZE, TAB_SIZE } from '../harness/surfaces';
import { animationsEnd } from './accessibility';
import { button, expectHidden, focus } from './page';

export const LAYOUTS = [
  { layout: 'table', size: TAB_SIZE },
  { layout: 'cards', size: PANEL_SIZE },
];

export const dragHandle = (name = '') => page.getByLabelText(new RegExp(`^Reorder ${name}`));

/** The rows on this page begin with these, in this order. Each name may be cut short. */
export function expectFirstRows(names: string[]) {
  const handles = () => dragHandle().elements().slice(0, names.length);
  return expect
    .poll(() => handles().map(({ ariaLabel }) => ariaLabel))
    .toEqual(names.map((name) => expect.stringMatching(`^Reorder ${name}`)));
}

export const menuItem = (name: string | RegExp) => page.getByRole('menuitem', { name, exact: true });

export async function closeMenu() {
  await expect.poll(() => page.getByRole('menu').element().matches(':focus-within')).toBe(true);
  await userEvent.keyboard('{Escape}');
  await expectHidden(page.getByRole('menu'));
}

const isTable = () => page.getByRole('table').query() !== null;

/** One click on the column's heading, or on its item in the menu that cards have instead. */
export async function sortBy(column: string) {
  if (isTable()) return page.getByRole('columnheader').getByRole('button', { name: column, exact: true }).click();
  await button(/^Sort$/).click();
  await menuItem(new RegExp(`^${column}`)).click();
  await closeMenu();
}

export async function resetOrder() {
  if (isTable()) return button('Reset order').click();
  await button(/^Sort$/).click();
  await menuItem('Reset order').click();
}

export const columnBox = (name: string) => page.getByRole('menuitemcheckbox', { name, exact: true });

export async function toggleColumn(column: string) {
  await button('Customize Columns').click();
  await columnBox(column).click();
  await closeMenu();
}

export const pageSize = () => page.getByLabelText('Rows per page');

export const turnTo = (which: 'First' | 'Previous' | 'Next' | 'Last') => button(`${which} page`).click();

export async function dragByPointer(name: string, toPlaceOf: string) {
  await dragHandle(name).hover();
  const { x, y, height } = dragHandle(toPlaceOf).element().getBoundingClientRect();
  await commands.mouseDown();
  await commands.mouseMove(x, y + height / 2, 8);
  await commands.mouseUp();
  // dnd-kit swallows clicks for a moment after a drop, and the row is still sliding into place.
  await animationsEnd();
  await dragHandle(name).hover();
}

/** Gives a control the focus without a click, and presses keys there. */
export async function pressOn(control: Locator, keys: string) {
  await focus(control);
  await userEvent.keyboard(keys);
}

/** Picks a row up and presses the down arrow until it is at this position. It is left in the air. */
export async function liftByKeyboard(name: string, position: number) {
  await pressOn(dragHandle(name), ' ');
  await expect.element(dragHandle(name)).toHaveAttribute('aria-pressed', 'true');
  await expect
    .poll(async () => {
      await userEvent.keyboard('{ArrowDown}');
      // A second press before the page has dealt with this one could step over the position.
      await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
      return page.getByText(`is at position ${position}.`).query();
    })
    .not.toBeNull();
}

export const cardToggle = (name = '') => button(new RegExp(`^Details of ${name}`));

/** Opens each card on this page. A table shows everything as it is. */
export async function openCards() {
  await dragHandle().first().findElement();
  const closed = cardToggle().and(page.getByRole('button', { expanded: false }));
  await expect
    .poll(() => {
      const toggles = closed.elements();
      for (const toggle of toggles) toggle.click();
      return toggles;
    })
    .toEqual([]);
}
