import { expect, vi } from 'vitest';
import { page } from 'vitest/browser';
import { DOCUMENT_TAKING } from '../../steps/attachment';
import { ECDIS } from '../../steps/form';
import { PANEL_SIZE } from '../../steps/sizes';
import { server } from '../harness/server';
import { expectVisible } from './page';
import { attach, lastSaved, openFilledForm } from './seeded-form';
import { saveAsDraft, summary } from './shared';

/** A new form with everything but the file. In the panel no scan is drawn until its pages are opened, which is quicker. */
export function startForm(takes: keyof typeof DOCUMENT_TAKING, size = PANEL_SIZE) {
  const { number, issued, issuer, place } = ECDIS;
  return openFilledForm({ document: DOCUMENT_TAKING[takes], number, issued, issuer, place }, size);
}

export const expectSummary = (text: string) => expect.element(summary(), { timeout: 60_000 }).toHaveTextContent(text);

export async function attachAndSee(files: File | string | File[], text: string) {
  await attach(...[files].flat());
  await expectSummary(text);
}

/** Saves the form. The name and type are as they were sent, and the bytes as the server holds them. */
export async function sendFile() {
  await saveAsDraft();
  const { name, type } = (await lastSaved()).document_file;
  return { name, type, bytes: await (await server.signIn()).newestFile() };
}

export function handOver(how: 'drop' | 'paste', file: File, target: Element = document.body) {
  const data = new DataTransfer();
  data.items.add(file);
  if (how === 'drop') target.dispatchEvent(new DragEvent(how, { dataTransfer: data, bubbles: true }));
  else target.dispatchEvent(new ClipboardEvent(how, { clipboardData: data, bubbles: true }));
}

/**
 * Keeps the next conversion from starting until `release`. It holds the next thread, not the next message: Comlink also
 * writes to an earlier thread, whenever the browser collects its proxy.
 */
export async function holdConversion() {
  // The viewer starts a thread too, and so has to go first.
  const showsScan = innerWidth >= 768 || page.getByRole('list', { name: 'Pages' }).query();
  if (summary().query() && showsScan) await expectVisible(page.getByRole('img', { name: /^Page 1 of/ }));
  const [started, released, ended] = [1, 2, 3].map(() => Promise.withResolvers<void>());
  const FreeWorker = Worker;
  class HeldWorker extends FreeWorker {
    constructor(...args) {
      super(...args);
      vi.stubGlobal('Worker', FreeWorker);
      started.resolve();
    }

    postMessage(...args) {
      void released.promise.then(() => super.postMessage(...args));
    }

    terminate() {
      super.terminate();
      ended.resolve();
    }
  }
  vi.stubGlobal('Worker', HeldWorker);
  return { started: started.promise, release: released.resolve, ended: ended.promise };
}
