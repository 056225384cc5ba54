// The rows that hold a label and its value: the list's name and the office's contact.
import type { SheetRow } from '../../input/sheet-rows';
import { emailSchema, whatsAppSchema } from '../../settings/office-contact';
import type { ListFileTexts } from '../../texts/list-file';
import { checkedName, faultIn } from './sheet-fault';
import { isTick, labels, type SheetLabel } from './sheet-words';

export type Labelled = Partial<Record<SheetLabel, string>>;

/** The value is in the next cell that is filled, or after a colon in the label's own. */
export function labelIn({ cells }: SheetRow): { label: SheetLabel; text: string } | undefined {
  const [first = '', next = ''] = cells.filter((cell) => cell !== '' && cell !== ':');
  const [written = '', ...afterColon] = first.split(':');
  const label = labels.keyOf(written);
  return label && !isTick(next) ? { label, text: afterColon.join(':').trim() || next } : undefined;
}

/**
 * Excel drops the + or the 0 from what it takes for a number, and 0812… would then be Japan's +81 2…. So without its +,
 * only an Indonesian mobile number is sure, unless it was once rounded to six digits, as in 6.28123E+12.
 */
function whatsAppIn(text: string): string | undefined {
  const isWhole = /^(\(?\+|00)/.test(text) || (/^62[ -]?8/.test(text) && !/^\d{6}0+$|\./.test(text));
  return isWhole ? whatsAppSchema.safeParse(text).data : undefined;
}

function valueIn(row: SheetRow, label: SheetLabel, text: string, words: ListFileTexts): string {
  if (label === 'name') return checkedName(text, row, words);
  const value = label === 'email' ? emailSchema.safeParse(text).data : whatsAppIn(text);
  if (!value) throw faultIn(row, words.faults[label](text), words);
  return value;
}

export function labelledIn(rows: SheetRow[], words: ListFileTexts): Labelled {
  const found: Labelled = {};
  for (const row of rows) {
    const { label, text } = labelIn(row) ?? {};
    if (!label || !text) continue;
    const value = valueIn(row, label, text, words);
    if ((found[label] ?? value) !== value) throw faultIn(row, words.faults.twice(words.sheet[label]), words);
    found[label] = value;
  }
  return found;
}
