import { MINUTE } from '@/lib/dates/durations';

/** An address for the file that lasts long enough for a tab or a download to read it. */
export function briefUrlOf(file: File): string {
  const url = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(url), MINUTE);
  return url;
}

/** Hands a file to the browser's downloads, which needs no permission this way. */
export function saveFile(file: File): void {
  Object.assign(document.createElement('a'), { href: briefUrlOf(file), download: file.name }).click();
}
