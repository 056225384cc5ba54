import { SMALL_PHOTO_SIZE } from '../attachment';
import type { PhotoType } from '../inspect';
import { decodePhoto } from './decode-photo';

/** At 1600 px a photo taken from afar loses its small print. */
const PAGE_SIDE = 2400;
const THUMBNAIL_SIDE = 200;
const SHRUNK_QUALITY = 0.6;
/** For pictures with few pixels to spare. */
const GENTLE_QUALITY = 0.8;

// One canvas for every photo, so that memory does not grow with their number.
const canvas = new OffscreenCanvas(1, 1);

function toJpeg(picture: ImageBitmap, longSide: number, quality: number, quarterTurns = 0): Promise<Blob> {
  const scale = Math.min(1, longSide / Math.max(picture.width, picture.height));
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  [canvas.width, canvas.height] = quarterTurns % 2 === 0 ? [width, height] : [height, width];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The canvas has no 2D context');
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.drawImage(picture, -width / 2, -height / 2, width, height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}

export interface PreparedPhoto {
  page: Blob;
  thumbnail: Blob;
  hasLocation: boolean;
}

/** Null if the photo is cut off or damaged. */
export async function preparePhoto(file: Blob, type: PhotoType): Promise<PreparedPhoto | null> {
  const picture = await decodePhoto(file, type).catch(() => null);
  if (!picture) return null;
  try {
    const isLarge = Math.max(picture.width, picture.height) > PAGE_SIDE || file.size >= SMALL_PHOTO_SIZE;
    return {
      page: await toJpeg(picture, PAGE_SIDE, isLarge ? SHRUNK_QUALITY : GENTLE_QUALITY),
      thumbnail: await toJpeg(picture, THUMBNAIL_SIDE, GENTLE_QUALITY),
      hasLocation: await hasLocation(file),
    };
  } finally {
    picture.close();
  }
}

async function hasLocation(file: Blob): Promise<boolean> {
  const { load } = await import('exifreader');
  const bytes = await file.arrayBuffer();
  // XMP is plain text, which the library skips in a worker for want of a DOMParser.
  if (new TextDecoder('latin1').decode(bytes).includes('GPSLatitude')) return true;
  try {
    const { exif = {} } = load(bytes, { expanded: true });
    return Object.keys(exif).some((tag) => tag.startsWith('GPS'));
  } catch {
    // Metadata that cannot be read may hold anything, so it is stripped like a location.
    return true;
  }
}

export async function turnPage(page: Blob, quarterTurns: number): Promise<Blob> {
  const picture = await createImageBitmap(page);
  try {
    return await toJpeg(picture, PAGE_SIDE, SHRUNK_QUALITY, quarterTurns);
  } finally {
    picture.close();
  }
}
