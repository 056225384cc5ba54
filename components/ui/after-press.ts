/**
 * A field loses focus as the mouse button goes down. A message shown at that moment would push the pressed control
 * from under the pointer, and the click would miss it.
 */
export function afterPress(show: () => void): void {
  if (document.documentElement.matches(':active')) addEventListener('mouseup', () => show(), { once: true });
  else show();
}

/** For work whose outcome changes the layout, which would move a control from under a click in progress. */
export async function pressEnded(): Promise<void> {
  while (document.documentElement.matches(':active')) await new Promise(requestAnimationFrame);
}
