import type { CoreTexts } from '../texts/core';

/** Megabytes are rounded up, so that a file just over a limit never reads as within it. */
export function formatSize(bytes: number, t: CoreTexts): string {
  const kilobytes = Math.max(1, Math.round(bytes / 1024));
  const megabytes = (Math.ceil((bytes * 10) / 1024 / 1024) / 10).toLocaleString(t.language, {
    minimumFractionDigits: 1,
  });
  return kilobytes < 1000 ? `${kilobytes} kB` : `${megabytes} MB`;
}
