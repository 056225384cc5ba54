/**
 * A field loses focus as the mouse button goes down. A message shown at that moment would push the pressed control
 * from under the pointer, and the click would miss it.
 */
export function afterPress(show: () => void): void {
  if (document.documentElement.matches(':active')) addEventListener('mouseup', () => show(), { once: true });
  else show();
}
