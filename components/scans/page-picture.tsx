import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import classes from './scan-viewer.module.css';

/** The picture's pixels, which are freed when it is no longer shown. Null if it cannot be decoded. */
export function useBitmap(picture: Blob | undefined): ImageBitmap | null | undefined {
  const [decoded, setDecoded] = useState<{ picture: Blob; bitmap: ImageBitmap | null }>();
  useEffect(() => {
    if (!picture) return;
    let isShown = true;
    const decoding = createImageBitmap(picture).catch(() => null);
    void decoding.then((bitmap) => isShown && setDecoded({ picture, bitmap }));
    return () => {
      isShown = false;
      setDecoded(undefined);
      void decoding.then((bitmap) => bitmap?.close());
    };
  }, [picture]);
  return decoded?.picture === picture ? decoded?.bitmap : undefined;
}

/** At the size that it has on the screen, since a canvas that is shrunk by its style turns small print ragged. */
function paint(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  const scale = Math.min(1, (canvas.clientWidth * devicePixelRatio) / bitmap.width);
  canvas.width = Math.round(bitmap.width * scale);
  canvas.height = Math.round(bitmap.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The canvas has no 2D context');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
}

/** Its width over its height, once it is turned. */
export function shapeOf({ width, height }: ImageBitmap, quarterTurns: number): number {
  return quarterTurns % 2 === 1 ? height / width : width / height;
}

interface PagePictureProps {
  bitmap: ImageBitmap;
  label: string;
  zoom: number;
  quarterTurns: number;
  /** Needs a size container around it. */
  fitsWholePage?: boolean;
}

/** Not an `img`: Chromium keeps every picture that one has shown, some 24 MB a page, until they fill 512 MB. */
export function PagePicture({ bitmap, label, zoom, quarterTurns, fitsWholePage }: PagePictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const shown = canvas.current;
    if (!shown) return;
    const observer = new ResizeObserver(() => paint(shown, bitmap));
    observer.observe(shown, { box: 'device-pixel-content-box' });
    return () => {
      observer.disconnect();
      shown.width = 0;
    };
  }, [bitmap]);

  const sideways = quarterTurns % 2 === 1;
  const aspectRatio = shapeOf(bitmap, quarterTurns);
  const width = fitsWholePage ? `calc(${zoom} * min(100%, ${aspectRatio} * 100cqh))` : `${zoom * 100}%`;
  return (
    <div className={classes.page} data-sideways={sideways} style={{ width, aspectRatio }}>
      <canvas ref={canvas} role="img" aria-label={label} style={{ rotate: `${quarterTurns * 90}deg` }} />
    </div>
  );
}
