import { commands, type Locator } from 'vitest/browser';

/** Leaves the button down. */
export async function press(control: Locator) {
  await control.hover();
  await commands.mouseDown();
}

export function moveTo(target: Locator) {
  const { x, y, width, height } = target.element().getBoundingClientRect();
  return commands.mouseMove(x + width / 2, y + height / 2, 8);
}

export const letGo = () => commands.mouseUp();
