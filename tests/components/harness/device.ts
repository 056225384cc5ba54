// The computer around the extension: its clock, time zone, language, colour scheme and window.
import { vi } from 'vitest';
import { commands, page } from 'vitest/browser';

/** Where every test's clock starts, and when the server was seeded. */
export const NOW = Date.parse('2026-12-26T09:00:00+07:00');

/** The clock runs on from there. Timers are real. */
export function setClock(time: number | string) {
  vi.useRealTimers();
  vi.useFakeTimers({ now: new Date(time), toFake: ['Date'], shouldAdvanceTime: true });
}

export function setTimeZone(timeZone: string) {
  return commands.emulateTimeZone(timeZone);
}

/** The browser's language, which the extension follows until one is chosen. */
export function setLanguage(tag: string) {
  Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
}

export function setColorScheme(colorScheme: 'light' | 'dark') {
  return commands.emulateMedia({ colorScheme });
}

export async function resize({ width, height }: { width: number; height: number }) {
  if (width === innerWidth && height === innerHeight) return;
  // Vitest would scale the page down to fit a smaller window.
  await commands.resizeWindow({ width, height });
  await page.viewport(width, height);
}

export async function resetDevice() {
  setClock(NOW);
  setLanguage('en-US');
  await Promise.all([
    setTimeZone('Asia/Jakarta'),
    commands.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' }),
    // Or whatever opens under the pointer would be hovered.
    commands.mouseMove(0, 0),
  ]);
}
