import { decodePhoto, loadDecoder } from '../../../scans/decode/photo';
import { drawn, free, toJpeg } from '../../../scans/draw/jpeg';
import { inspect } from '../../../scans/inspect';
import { drawPdfPage } from '../../../scans/pdf/draw-pdf';

/** Prints sharply at the size of a passport photo. */
const LONG_SIDE = 500;

const scaleFor = (width: number, height: number): number => LONG_SIDE / Math.max(width, height);

/** Always drawn again, which turns it upright and drops the place where it was taken. Throws if it cannot be read. */
export async function portraitOf(file: Blob): Promise<Blob> {
  const found = await inspect(file);
  if (found.kind === 'refused') throw new Error(`The photo is refused: ${found.problem}`);
  if (found.kind === 'pdf') {
    return toJpeg(await drawPdfPage({ key: 'portrait', file: file.slice(found.start), index: 0 }, scaleFor));
  }
  await loadDecoder(found.type);
  const { photo } = await decodePhoto(file, found.type, 0);
  const small = drawn(photo, scaleFor(photo.width, photo.height));
  free(photo);
  return toJpeg(small);
}
