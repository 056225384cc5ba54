import type { Extension } from '../harness/browser/extension';

/** A real policy is a file that would reach every browser on the computer, so the worker is only told of one. */
export async function setPolicy(extension: Extension, policy: Record<string, unknown>) {
  const worker = await extension.worker();
  await worker.evaluate(`{
    chrome.storage.managed.get = async () => (${JSON.stringify(policy)});
    chrome.storage.onChanged.dispatch({}, 'managed');
  }`);
}
