const CONTROLS = 'button, a[href], input, [tabindex="0"]';

function canTakeFocus(control: Element): boolean {
  return control.checkVisibility() && !control.matches(':disabled') && !control.closest('[inert]');
}

/** The element, what stands beside it, and so on outwards. They are noted early, since a removed one has no neighbours. */
function placesAround(element: Element | null, root: Element): Element[] {
  if (!element || element === root) return [];
  const beside = [element.nextElementSibling, element.previousElementSibling].filter((other) => other !== null);
  return [element, ...beside, ...placesAround(element.parentElement, root)];
}

function firstControlIn(places: Element[]): HTMLElement | undefined {
  return places
    .flatMap((place) => [place, ...place.querySelectorAll(CONTROLS)])
    .filter((element) => element instanceof HTMLElement)
    .find((element) => element.matches(CONTROLS) && element.tabIndex >= 0 && canTakeFocus(element));
}

/**
 * A ref for a part of the screen whose controls come and go. When the focused one is removed, the nearest takes the
 * focus. One that opened a dialog, or was switched off for the length of a task, gets it back.
 */
export function keepFocusWithin(root: HTMLElement | null): (() => void) | undefined {
  if (!root) return undefined;
  let places: Element[] = [];

  const remember = ({ target }: FocusEvent): void => {
    if (!(target instanceof Element)) return;
    if (root.contains(target)) places = placesAround(target, root);
    else if (!target.closest('[role="dialog"]')) places = [];
  };

  const forgetIfLeft = ({ target, relatedTarget }: FocusEvent): void => {
    // A control that is being removed loses the focus while it is still in place.
    queueMicrotask(() => {
      const [control] = places;
      const isLeft = target === control && !relatedTarget && document.activeElement !== control;
      if (isLeft && canTakeFocus(control)) places = [];
    });
  };

  const observer = new MutationObserver(() => {
    const [control] = places;
    if (!control || document.activeElement !== document.body) return;
    if (!control.isConnected || canTakeFocus(control)) firstControlIn(places)?.focus({ preventScroll: true });
  });
  // Dialogs are drawn outside the root.
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['inert', 'disabled'] });
  const listening = new AbortController();
  document.addEventListener('focusin', remember, { signal: listening.signal });
  root.addEventListener('focusout', forgetIfLeft, { signal: listening.signal });
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
