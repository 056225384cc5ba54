// What cameras and editors write into a JPEG beside the picture.

function withApp1(jpeg: File, content: Blob) {
  const marker = new Uint8Array([0xff, 0xe1, (content.size + 2) >> 8, (content.size + 2) & 0xff]);
  return new File([jpeg.slice(0, 2), marker, content, jpeg.slice(2)], jpeg.name);
}

export function withOrientationAndGps(jpeg: File, orientation: number) {
  const tiff = [
    '4d4d002a 00000008',
    `0002 0112 0003 00000001 000${orientation}0000 8825 0004 00000001 00000026 00000000`,
    '0001 0001 0002 00000002 53000000 00000000',
  ];
  const bytes = Uint8Array.from(tiff.join('').match(/\w\w/g), (hex) => Number.parseInt(hex, 16));
  return withApp1(jpeg, new Blob(['Exif\0\0', bytes]));
}

export function withXmpGps(jpeg: File) {
  const xmp = '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:Description exif:GPSLatitude="6,10.0S"/></x:xmpmeta>';
  return withApp1(jpeg, new Blob([`http://ns.adobe.com/xap/1.0/\0${xmp}`]));
}

export function hasMetadata(file: Uint8Array) {
  const text = new TextDecoder('latin1').decode(file);
  return text.includes('Exif\0\0') || text.includes('ns.adobe.com/xap');
}
