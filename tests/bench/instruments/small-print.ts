import { readFile } from 'node:fs/promises';
import { upload } from '../../e2e/steps/form';
import type { Reading } from '../report/record';
import { countWordsFound, missingOcrPrograms, readPdf } from './ocr';

/** For a PDF that shows the certificate's two pages so many times. */
export async function smallPrintOf(pdf: Buffer, tempDir: string, copies = 1): Promise<Reading> {
  const missing = missingOcrPrograms();
  if (missing.length > 0) {
    const install = '`apt install tesseract-ocr poppler-utils` or `brew install tesseract poppler`';
    return { value: null, text: `Needs ${missing.join(' and ')}: run ${install}` };
  }
  const trueText = `${await readFile(upload('certificate.txt'), 'utf8')}\n`.repeat(copies);
  const { found, total } = countWordsFound(trueText, await readPdf(pdf, tempDir));
  return { value: found / total, text: `${((found / total) * 100).toFixed(1)}% (${found} of ${total})` };
}
