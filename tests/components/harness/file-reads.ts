import { onTestFinished, vi } from 'vitest';

/** Every read of a stored file fails, as on a busy disk, until the returned mock is restored. */
export function breakFileReads() {
  const reads = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => {
    throw new DOMException('The disk failed', 'UnknownError');
  });
  onTestFinished(() => reads.mockRestore());
  return reads;
}

/** No read of a stored file is answered, as while another window writes one. The returned function answers them all. */
export function holdFileReads() {
  const { get } = IDBObjectStore.prototype;
  const held = [];
  const reads = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
    const request = get.call(this, key);
    const { promise, resolve } = Promise.withResolvers();
    const hold = (event) => {
      event.stopImmediatePropagation();
      resolve(request);
    };
    request.addEventListener('success', hold, { once: true });
    held.push(promise);
    return request;
  });
  onTestFinished(() => reads.mockRestore());
  return async () => {
    reads.mockRestore();
    for (const request of await Promise.all(held)) request.dispatchEvent(new Event('success'));
  };
}
