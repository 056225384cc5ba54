import { putFile, readFile } from '../files/file-store';
import type { StoredFile } from '../files/stored-file';
import type { Owner } from '../session/session';
import type { Workshop } from './workshop';

interface JobFiles extends Pick<Workshop, 'put' | 'read'> {
  /** What the job has stored so far, for the caller to release. */
  made: StoredFile[];
}

export function filesForJob(owner: Owner, signal: AbortSignal): JobFiles {
  const made: StoredFile[] = [];
  // Each page of a PDF asks for the same file.
  const opened = new Map<string, Promise<File>>();
  return {
    made,
    async put(content, name, type) {
      signal.throwIfAborted();
      const file = await putFile(owner, content, name, type);
      made.push(file);
      return file;
    },
    read(stored) {
      const file = opened.get(stored.key) ?? readFile(owner, stored);
      opened.set(stored.key, file);
      return file;
    },
  };
}
