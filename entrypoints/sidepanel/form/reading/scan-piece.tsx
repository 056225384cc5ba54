import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTexts } from '@/components/data/use-texts';
import { useBlobUrl } from '@/components/scans/use-blob-url';
import { useOwner } from '@/components/session/use-owner';
import { readFile } from '@/lib/files/file-store';
import type { Entries } from '@/lib/form/entries';
import { type Piece, pieceOf } from '@/lib/form/reading-of-file';
import type { Sighting } from '@/lib/reading/findings';
import { pieceOfPage } from '@/lib/reading/read-pages';
import { inTurn } from '@/lib/scans/converter/in-turn';
import classes from './reading.module.css';

const HEIGHT = 30;

/** The part of the scan that a value stands on. It is cut out when shown, and never stored. */
export function ScanPiece({ sighting }: { sighting: Sighting }): ReactNode {
  const [reading, file] = useWatch<Entries, ['reading', 'file']>({ name: ['reading', 'file'] });
  const piece = reading && file && pieceOf(sighting, reading, file.pages);
  return piece && <Cutting {...piece} />;
}

function Cutting({ page, read, box }: Piece): ReactNode {
  const t = useTexts();
  const owner = useOwner();
  const { data, isError } = useQuery({
    queryKey: ['scan-piece', owner.sessionId, read, box],
    queryFn: ({ signal }) =>
      inTurn(signal, (converter) => pieceOfPage(page, read, box, { converter, read: (file) => readFile(owner, file) })),
  });
  const url = useBlobUrl(data);
  if (isError) return null;
  // Its room, with the margin of half a line all round, is kept from the start, so that nothing moves when it comes.
  const shape = (box.width * read.shape + box.height) / (2 * box.height);
  return (
    <span className={classes.piece} style={{ width: HEIGHT * shape, aspectRatio: shape }}>
      {url && <img src={url} alt={t.prefill.piece} />}
    </span>
  );
}
