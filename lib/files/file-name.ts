import { EXTENSIONS, type FileType } from './stored-file';

const MAX_STEM_LENGTH = 100;

/** Text made safe as a file name on Windows, macOS and Linux. */
export function safeFileStem(text: string): string {
  const cleaned = text
    .replace(/\p{Cf}/gu, '')
    .replace(/[<>:"/\\|?*]+/g, '-')
    .replace(/[\p{Cc}\s]+/gu, ' ');
  const stem = [...cleaned]
    .slice(0, MAX_STEM_LENGTH)
    .join('')
    .replace(/^[-. ]+|[-. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? `_${stem}` : stem || 'document';
}

export function shortStem(text: string, length: number): string {
  return safeFileStem([...safeFileStem(text)].slice(0, length).join(''));
}

export function fileName(stem: string, type: FileType): string {
  return `${safeFileStem(stem)}.${EXTENSIONS[type]}`;
}

/** The same content and extension under another name. */
export function renamed(file: File, stem: string): File {
  return new File([file], safeFileStem(stem) + file.name.slice(file.name.lastIndexOf('.')), { type: file.type });
}

/** The user's own file name, with the extension that its content calls for. */
export function nameForType(name: string, type: FileType): string {
  const fits = type === 'image/jpeg' ? /\.jpe?g$/i.test(name) : name.toLowerCase().endsWith(`.${EXTENSIONS[type]}`);
  return fits ? name : fileName(name.replace(/\.(pdf|jpe?g|jfif|png|webp|hei[cf]|avif|bmp|tiff?)$/i, ''), type);
}
