import { decode, decodeImage, type IFD, toRGBA8 } from 'utif2';

const TAGS = {
  subfileType: 't254',
  width: 't256',
  height: 't257',
  stripOffsets: 't273',
  orientation: 't274',
  stripSizes: 't279',
  xResolution: 't282',
  yResolution: 't283',
};

function numbersIn(page: IFD, tag: keyof typeof TAGS): number[] {
  const values = page[TAGS[tag]];
  // A fraction comes as a pair.
  return Array.isArray(values)
    ? values.map((value: unknown) => (Array.isArray(value) ? value[0] / value[1] : Number(value)))
    : [];
}

const numberIn = (page: IFD, tag: keyof typeof TAGS): number => numbersIn(page, tag)[0] ?? 0;

/** Leaves out the thumbnails that some scanners add. */
function pagesOf(bytes: ArrayBuffer): IFD[] {
  return decode(bytes).filter((page) => numberIn(page, 'width') > 0 && numberIn(page, 'subfileType') % 2 === 0);
}

/** Empty if the file ends before its pixels do, which the library would fill in with black. */
export function tiffPixelCounts(bytes: ArrayBuffer): number[] {
  const pages = pagesOf(bytes);
  const isCutOff = pages.some((page) => {
    const sizes = numbersIn(page, 'stripSizes');
    return numbersIn(page, 'stripOffsets').some((offset, strip) => offset + (sizes[strip] ?? 0) > bytes.byteLength);
  });
  return isCutOff ? [] : pages.map((page) => numberIn(page, 'width') * numberIn(page, 'height'));
}

/** A fax has half as many rows to the inch as columns, which `stretch` puts right. */
export function decodeTiff(
  bytes: ArrayBuffer,
  index: number,
): { pixels: ImageData; stretch: number; orientation: number } {
  const page = pagesOf(bytes)[index];
  if (!page) throw new Error('The TIFF has no such page');
  decodeImage(bytes, page);
  const stretch = numberIn(page, 'xResolution') / numberIn(page, 'yResolution');
  return {
    pixels: new ImageData(new Uint8ClampedArray(toRGBA8(page)), page.width, page.height),
    stretch: stretch >= 0.25 && stretch <= 4 ? stretch : 1,
    orientation: numberIn(page, 'orientation'),
  };
}
