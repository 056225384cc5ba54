import assert from 'node:assert';
import type { Locator, Page } from '@playwright/test';

const SETTLE_MS = 400;

/** Works the page with raw input alone while it watches, since a locator's own search is a task in the page. */
export class LongTasks {
  private readonly found: { step: string; duration: number }[] = [];

  constructor(private readonly page: Page) {}

  async click(step: string, target: Locator) {
    await target.hover();
    const box = await target.boundingBox();
    assert(box);
    await this.watch(step, () => this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2));
  }

  press(step: string, keys: string[]) {
    return this.watch(step, async () => {
      for (const key of keys) await this.page.keyboard.press(key, { delay: 100 });
    });
  }

  reading() {
    const [longest] = this.found.toSorted((a, b) => b.duration - a.duration);
    if (!longest) return { value: 0, text: 'none' };
    return { value: longest.duration, text: `${this.found.length}, at worst ${longest.duration} ms (${longest.step})` };
  }

  async watch(step: string, input: () => Promise<unknown>) {
    const durations = await this.page.evaluateHandle(() => {
      const seen: number[] = [];
      const observer = new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration)));
      observer.observe({ type: 'longtask' });
      return { seen, observer };
    });
    await input();
    await this.page.waitForTimeout(SETTLE_MS);
    const seen = await durations.evaluate(({ seen, observer }) => {
      const pending = observer.takeRecords().map((task) => task.duration);
      observer.disconnect();
      return [...seen, ...pending];
    });
    this.found.push(...seen.filter((duration) => duration > 50).map((duration) => ({ step, duration })));
  }
}
