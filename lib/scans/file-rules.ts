import type { FileType } from '../files/stored-file';
import type { Accepts } from '../pick-lists/pick-list';
import type { Texts } from '../texts/catalogue';
import { MAX_FILE_SIZE } from './limits';

function isAccepted(type: FileType | null, accepts: Accepts): type is FileType {
  return type !== null && (accepts === 'any' || (accepts === 'pdf') === (type === 'application/pdf'));
}

export function wrongTypeMessage(accepts: Accepts, t: Texts): string {
  return t.form.wrongFileType(t.form.fileTypes[accepts]);
}

export function fileProblem(
  file: { type: FileType | null; size: number },
  accepts: Accepts,
  t: Texts,
): string | undefined {
  if (file.size > MAX_FILE_SIZE) return t.form.fileTooLarge;
  return isAccepted(file.type, accepts) ? undefined : wrongTypeMessage(accepts, t);
}
