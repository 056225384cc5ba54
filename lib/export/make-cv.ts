import type { Cv } from '../cv/cv';
import { cvPage } from '../texts/en/cv-page';
import type { Exporter } from './bundle';
import { exportName } from './export-name';
import type { PdfConverter } from './pdf/layout';

export interface MadeCv {
  file: File;
  pageCount: number;
  hasPhoto: boolean;
}

/** A photo that cannot be read costs only the photo. */
export async function withPortrait(cv: Cv, photo: Blob | undefined, converter: PdfConverter): Promise<Cv> {
  return { ...cv, photo: photo ? await converter.portraitOf(photo).catch(() => null) : null };
}

export async function makeCv(
  contents: Cv,
  photo: Blob | undefined,
  exporter: Exporter,
  converter: PdfConverter,
): Promise<MadeCv> {
  const cv = await withPortrait(contents, photo, converter);
  const { pdf, pageCount } = await converter.cvPdf(cv);
  const file = new File([pdf], exportName(cvPage.fileName, exporter, 'pdf'), { type: 'application/pdf' });
  return { file, pageCount, hasPhoto: cv.photo !== null };
}
