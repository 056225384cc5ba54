import { expose } from 'comlink';
import { inspect } from '../inspect';
import { lighterPage, pdfPageToShow, pdfThumbnail } from './draw-pdf';
import { onOnePicture } from './one-picture';
import type { Part } from './parts';
import { preparePhoto, redrawPhoto } from './photos';
import { pieceOf } from './piece';
import { textLayer } from './text-layer';

// The large libraries are loaded by the first call that needs them.
const converter = {
  inspect,
  preparePhoto,
  redrawPhoto,
  pdfThumbnail,
  pdfPageToShow,
  lighterPage,
  onOnePicture,
  textLayer,
  pieceOf,
  joinPages: async (parts: Part[]): Promise<Blob> => (await import('./join-pages')).joinPages(parts),
};
export type Converter = typeof converter;

expose(converter);
