import { MINUTE } from '@/lib/dates/durations';

/** Hands a file to the browser's downloads, which needs no permission this way. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
