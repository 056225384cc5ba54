/** For a title or a list entry, where a line break or a control character has no place. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
}
