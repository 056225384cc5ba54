import { useEffect, useState } from 'react';
import { useOwner } from '@/components/session/use-owner';
import { ignoreFailure } from '@/lib/failure/failure';
import { readFile } from '@/lib/files/file-store';
import type { StoredFile } from '@/lib/files/stored-file';

/** An address for a stored file, which lasts while the component does. */
export function useFileUrl({ key, name, type, size }: StoredFile): string | undefined {
  const owner = useOwner();
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = readFile(owner, { key, name, type, size }).then((file) => URL.createObjectURL(file));
    made.then(setUrl, ignoreFailure);
    return () => void made.then((address) => URL.revokeObjectURL(address), ignoreFailure);
  }, [owner, key, name, type, size]);
  return url;
}
