import { MINUTE } from '@/lib/dates/durations';

/** Hands a file to the browser's downloads, which needs no permission this way. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  // Long enough for the download to read it.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
}
