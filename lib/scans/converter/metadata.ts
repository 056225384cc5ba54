export async function hasLocation(file: Blob): Promise<boolean> {
  const { load } = await import('exifreader');
  const bytes = await file.arrayBuffer();
  // XMP is plain text, which the library skips in a worker for want of a DOMParser.
  if (new TextDecoder('latin1').decode(bytes).includes('GPSLatitude')) return true;
  try {
    const { exif = {} } = load(bytes, { expanded: true });
    return Object.keys(exif).some((tag) => tag.startsWith('GPS'));
  } catch {
    // Metadata that cannot be read may hold anything, so it is stripped like a location.
    return true;
  }
}

/** The EXIF orientation, from 1 to 8. */
export async function orientationOf(file: Blob): Promise<number> {
  const { load } = await import('exifreader');
  const tags = await load(await file.arrayBuffer(), { async: true }).catch(() => null);
  return Number(tags?.Orientation?.value) || 1;
}
