// pdf.js applies masks and colour curves with SVG filters, which a thread does not have. Without them a faint watermark
// would be a solid block. So its scratch canvases take a function as their filter, and apply it to what is drawn on them.
import { contextOf } from '../crop/read-pixels';
import { free } from '../draw/jpeg';

type Filter = (pixels: Uint8ClampedArray) => void;
/** The new level for each of the 256. Null leaves them as they are. */
type Curve = Uint8Array | null;

const through = (curve: Curve | undefined, level = 0): number => curve?.[level] ?? level;

export class FilterFactory {
  /** One curve for all colours, or one for each. */
  addFilter(curves: Curve[] | null): Filter | 'none' {
    if (!curves) return 'none';
    return (pixels) => {
      for (let at = 0; at < pixels.length; at++) {
        if (at % 4 < 3) pixels[at] = through(curves[(at % 4) % curves.length], pixels[at]);
      }
    };
  }

  addAlphaFilter(curve: Curve): Filter {
    return (pixels) => {
      for (let at = 3; at < pixels.length; at += 4) pixels[at] = through(curve, pixels[at]);
    };
  }

  /** The lighter the mask, the more shows. Where nothing was drawn on it, it is black. */
  addLuminosityFilter(curve: Curve): Filter {
    return (pixels) => {
      for (let at = 0; at < pixels.length; at += 4) {
        const light = 0.3 * (pixels[at] ?? 0) + 0.59 * (pixels[at + 1] ?? 0) + 0.11 * (pixels[at + 2] ?? 0);
        pixels[at + 3] = through(curve, Math.round((light * (pixels[at + 3] ?? 0)) / 255));
      }
    };
  }

  destroy(): void {}
}

type Context = OffscreenCanvasRenderingContext2D;

function withFilters(context: Context): Context {
  const { drawImage, restore } = context;
  let filter: Filter | null = null;
  Object.defineProperty(context, 'filter', {
    get: () => 'none',
    set(value: Filter | string) {
      filter = typeof value === 'function' ? value : null;
    },
  });
  return Object.assign(context, {
    restore(): void {
      filter = null;
      restore.call(context);
    },
    drawImage(picture: OffscreenCanvas | ImageBitmap, ...place: number[]): void {
      if (!filter) {
        Reflect.apply(drawImage, context, [picture, ...place]);
        return;
      }
      // With eight numbers, the first four are the part to draw. A mask is drawn in many small parts.
      const [left = 0, top = 0, width = picture.width, height = picture.height] = place.length === 8 ? place : [];
      const part = contextOf(new OffscreenCanvas(width, height));
      part.drawImage(picture, -left, -top);
      const pixels = part.getImageData(0, 0, width, height);
      filter(pixels.data);
      part.putImageData(pixels, 0, 0);
      Reflect.apply(drawImage, context, [part.canvas, ...place.slice(-4)]);
      free(part.canvas);
    },
  });
}

interface Surface {
  canvas: OffscreenCanvas;
  context: Context;
}

export class CanvasFactory {
  create(width: number, height: number): Surface {
    const context = withFilters(contextOf(new OffscreenCanvas(width, height)));
    return { canvas: context.canvas, context };
  }
  reset({ canvas, context }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
    context.filter = 'none';
  }
  destroy(surface: Surface): void {
    this.reset(surface, 0, 0);
  }
}
