import { browser } from 'wxt/browser';
import { SECOND } from '@/lib/dates/durations';

/** Chromium stops an idle worker after 30 s, even in mid-request. Any extension call resets that clock. */
export async function keepAliveDuring<T>(work: () => Promise<T>): Promise<T> {
  const timer = setInterval(() => void browser.runtime.getPlatformInfo(), 20 * SECOND);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
