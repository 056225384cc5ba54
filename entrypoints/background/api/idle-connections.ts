// When a reused connection drops before any answer, Chromium sends the request again, once for each idle connection.
// It never repeats one that went over a new connection, but has no call that asks for one.
import { exchange, READ_PATIENCE } from './transport';

/** Chromium's limit for one host over HTTP/1.1. Over HTTP/2 it keeps its one connection whatever we do. */
const MOST_CONNECTIONS = 6;
const FILE_NAME = 'unreadable';

/** A request whose body cannot be read takes a connection, fails before its first byte, and closes that connection. */
export async function closeIdleConnections(endpoint: string, signal?: AbortSignal): Promise<void> {
  // A full disk only costs this precaution, never the save.
  const body = await unreadableFile().catch(() => null);
  if (!body) return;
  const failOnce = (): Promise<unknown> =>
    exchange({
      method: 'POST',
      // Harmless, should a browser ever send it.
      url: `${endpoint}/health`,
      headers: { 'Content-Type': 'text/plain' },
      body,
      patience: READ_PATIENCE,
      redirect: 'manual',
      signal,
    });
  await Promise.allSettled(Array.from({ length: MOST_CONNECTIONS }, failOnce));
}

async function unreadableFile(): Promise<File> {
  const folder = await navigator.storage.getDirectory();
  const handle = await folder.getFileHandle(FILE_NAME, { create: true });
  // An empty file would be sent without being read.
  await new Blob(['.']).stream().pipeTo(await handle.createWritable());
  const file = await handle.getFile();
  await folder.removeEntry(FILE_NAME);
  return file;
}
