import { cp } from 'node:fs/promises';
import { join } from 'node:path';

/** To the sample crew member: a new document, a renewal, an early renewal, one that lacks a value, and a receipt. */
const SAMPLES = [
  'competency-photo.jpg',
  'seamans-book-sideways.jpg',
  'passport-chat.jpg',
  'flag-endorsement-photo.jpg',
  'receipt-photo.jpg',
];

export async function copySampleScans(folder: string): Promise<void> {
  for (const name of SAMPLES) await cp(join('tests/fixtures/scans', name), join(folder, name));
}
