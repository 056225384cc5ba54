import { MAIL_SIZE } from '../../scans/limits';
import type { Texts } from '../../texts/catalogue';
import type { Bundle } from '../bundle';
import { exportName } from '../export-name';
import { withPortrait } from '../make-cv';
import { type PdfOptions, pdfContents } from './contents';
import { type PdfConverter, type Prepared, prepareSheets } from './layout';

interface OnePdf {
  /** Null when not one scan could be read. */
  file: File | null;
  /** By version id. */
  prepared: Map<string, Prepared>;
}

export interface PdfTools {
  withConverter<T>(task: (converter: PdfConverter) => Promise<T>): Promise<T>;
  onProgress(versionId: string, done: number): void;
}

export function onePdf(
  bundle: Bundle,
  options: PdfOptions,
  { withConverter, onProgress }: PdfTools,
  t: Texts,
): Promise<OnePdf> {
  const { exportItems, files } = bundle;
  const chosen = new Map<string, Blob>();
  for (const { version } of exportItems) {
    const file = files.get(version.id);
    if (file) chosen.set(version.id, file.content);
  }
  return withConverter(async (converter) => {
    const prepared = await prepareSheets(chosen, options.isForMail ? MAIL_SIZE : Infinity, converter, onProgress);
    if (![...prepared.values()].some(({ sheets }) => sheets)) return { file: null, prepared };
    const cv = options.cv && (await withPortrait(options.cv.contents, chosen.get(options.cv.photoId ?? ''), converter));
    const pdf = await converter.assemblePdf({ ...pdfContents(bundle, options, prepared, t), cv });
    const name = exportName(t.documents.list, bundle, 'pdf');
    return { file: new File([pdf], name, { type: 'application/pdf' }), prepared };
  });
}
