import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Extension } from '../../e2e/harness/browser/extension';

const COUNTS = "[aria-label='Summary'] button:nth-of-type(4)";
/** The button that opens a row, in this build's list and in that of 1.2.0. */
const ROW = ":is(section, ul)[aria-label='Documents'] li button[id^='details-']";

/** The stages of each page's opening, and what shows that each is reached. */
const STAGES = {
  'floor.html': { counts: 'p' },
  'popup.html': { counts: COUNTS },
  'sidepanel.html': { documents: ROW, click: `${ROW}[aria-expanded='true']` },
};
export type Surface = keyof typeof STAGES;
export type Stage = 'counts' | 'documents' | 'click';

export async function copyBuildWithProbe(buildDir: string, copyDir: string) {
  await cp(buildDir, copyDir, { recursive: true });
  for (const file of ['floor.html', 'opening-probe.js']) await cp(new URL(file, import.meta.url), join(copyDir, file));
  for (const [file, stages] of Object.entries(STAGES)) {
    const html = await readFile(join(copyDir, file), 'utf8');
    const probe = `<script src="/opening-probe.js" data-stages="${encodeURIComponent(JSON.stringify(stages))}"></script>`;
    await writeFile(join(copyDir, file), html.replace('<head>', `<head>${probe}`));
  }
}

/** Milliseconds from the start of navigation to each stage, in the real popup or panel. Leaves it open. */
export function timeOpening(extension: Extension, surface: Surface) {
  return extension.evaluate(async (page) => {
    const channel = new BroadcastChannel('opened');
    const opened = new Promise<Record<Stage, number>>((resolve, reject) => {
      channel.onmessage = ({ data }) => resolve(data);
      setTimeout(() => reject(new Error(`${page} showed no content`)), 20_000);
    });
    if (page === 'sidepanel.html') {
      const { id = chrome.windows.WINDOW_ID_CURRENT } = await chrome.windows.getCurrent();
      await chrome.sidePanel.open({ windowId: id });
    } else {
      await chrome.action.setPopup({ popup: page });
      await chrome.action.openPopup();
    }
    return opened.finally(() => channel.close());
  }, surface);
}

export function closeSurfaces(extension: Extension) {
  const closeAndCount = () =>
    extension.evaluate(() => {
      const views = chrome.extension.getViews().filter((view) => view !== window);
      for (const view of views) view.close();
      return views.length;
    });
  return expect.poll(closeAndCount, { message: 'the popup and the panel close', intervals: [20] }).toBe(0);
}
