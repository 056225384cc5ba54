import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { loadFile } from '@/components/files/load-file';
import type { KeyedFile } from '@/components/scans/use-page-pictures';
import { useOwner } from '@/components/session/use-owner';
import { type Paper, unsentFileOf } from '@/lib/dossier/version-to-view';
import { readFile } from '@/lib/files/file-store';

/** The file of one version: the outbox's, the kept copy or the server's. */
export function useScan(paper: Paper): UseQueryResult<KeyedFile> {
  const owner = useOwner();
  const { id, number, issuedDate, expiryDate } = paper.version;
  const unsent = unsentFileOf(paper);
  return useQuery({
    // A draft keeps its id when it is changed, and its old file must not stay under its new details.
    queryKey: ['route', owner.sessionId, 'file', id, unsent?.key, number, issuedDate, expiryDate],
    queryFn: async ({ signal }) => ({
      key: crypto.randomUUID(),
      file: await (unsent ? readFile(owner, unsent) : loadFile(owner, id, signal)),
    }),
  });
}
