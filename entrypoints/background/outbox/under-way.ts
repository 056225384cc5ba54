// Chromium may carry on with an upload after it has stopped the worker. Like that upload, these notes end with the browser.
import * as z from 'zod/mini';
import { fileOf, type OutboxItem } from '@/lib/outbox/item';
import { transientItem } from '@/lib/storage/places';
import type { StoredItem } from '@/lib/storage/stored-item';
import { uploadPatience } from '../api/transport';

function deadlineOf({ id }: OutboxItem): StoredItem<number | null> {
  return transientItem(`upload-deadline:${id}`, z.number());
}

export async function whileUnderWay<T>(item: OutboxItem, upload: () => Promise<T>): Promise<T> {
  await deadlineOf(item).write(Date.now() + uploadPatience(fileOf(item.work)?.size ?? 0));
  try {
    return await upload();
  } finally {
    await deadlineOf(item).remove();
  }
}

export async function mayBeUnderWay(item: OutboxItem): Promise<boolean> {
  return ((await deadlineOf(item).read()) ?? 0) > Date.now();
}
