import { useLayoutEffect } from 'react';

function markFields(): void {
  for (const field of document.querySelectorAll(':is(input, textarea, select):not([autocomplete])')) {
    field.setAttribute('autocomplete', 'off');
  }
}

/**
 * Chromium writes a tab's fields to disk so that it can restore them, unless they have autocomplete off.
 * A prop would miss the fields that libraries add, such as the hidden copy that measures a text area.
 */
export function useUnrememberedFields(): void {
  useLayoutEffect(() => {
    const observer = new MutationObserver(markFields);
    observer.observe(document.body, { childList: true, subtree: true });
    markFields();
    return () => observer.disconnect();
  }, []);
}
