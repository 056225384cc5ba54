import { execFile, spawnSync } from 'node:child_process';
import { mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

export function missingOcrPrograms() {
  return ['tesseract', 'pdftoppm'].filter((program) => spawnSync(program, ['-v']).error);
}

export async function readPdf(pdf: Buffer, tempDir: string) {
  const folder = await mkdtemp(join(tempDir, 'ocr-'));
  await writeFile(join(folder, 'sent.pdf'), pdf);
  await run('pdftoppm', ['-r', '200', '-gray', 'sent.pdf', 'page'], { cwd: folder });
  let text = '';
  for (const page of (await readdir(folder)).filter((name) => name.startsWith('page'))) {
    // Tesseract's threads slow each other down on few cores.
    const options = { cwd: folder, env: { ...process.env, OMP_THREAD_LIMIT: '1' } };
    text += (await run('tesseract', [page, 'stdout', '--psm', '3', '-c', 'thresholding_method=2'], options)).stdout;
  }
  return text;
}

/** Ignores case, order and punctuation. A word that occurs twice has to be read twice. */
export function countWordsFound(trueText: string, readText: string) {
  const [trueWords, unused] = [wordsOf(trueText), wordsOf(readText)];
  let found = 0;
  for (const word of trueWords) {
    if (unused.includes(word)) found += unused.splice(unused.indexOf(word), 1).length;
  }
  return { found, total: trueWords.length };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
