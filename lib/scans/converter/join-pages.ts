const A4_LONG_SIDE = 841.89;

/** Each JPEG goes in as it is, on a page of its own shape. */
export async function joinPages(pages: { jpeg: Blob; quarterTurns: number }[]): Promise<Blob> {
  const { PDFDocument, degrees } = await import('@cantoo/pdf-lib');
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const { jpeg, quarterTurns } of pages) {
    const image = await pdf.embedJpg(await jpeg.arrayBuffer());
    const { width, height } = image.scaleToFit(A4_LONG_SIDE, A4_LONG_SIDE);
    const page = pdf.addPage([width, height]);
    page.drawImage(image, { width, height });
    page.setRotation(degrees(quarterTurns * 90));
  }
  return new Blob([new Uint8Array(await pdf.save())]);
}
