import { Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import type { PdfOptions } from '@/lib/export/pdf/contents';
import { formatSize } from '@/lib/files/format-size';
import { MAIL_SIZE } from '@/lib/scans/limits';
import { CV_TEXTS } from '@/lib/texts/cv';

/** Any longer, and the stamp would be too small to notice. */
const MAX_RECIPIENT_LENGTH = 80;

type Values = Pick<PdfOptions, 'recipient' | 'isForMail'> & { startsWithCv: boolean };

export function PdfFields({ values, onChange }: { values: Values; onChange(values: Values): void }): ReactNode {
  const t = useTexts();
  const words = t.exporting.pdf;
  const { startsPdf, startsPdfHint } = CV_TEXTS[t.language];
  return (
    <>
      <TextInput
        label={words.recipient}
        placeholder={words.recipientHint}
        maxLength={MAX_RECIPIENT_LENGTH}
        value={values.recipient}
        onChange={({ target }) => onChange({ ...values, recipient: target.value })}
      />
      <Checkbox
        label={startsPdf}
        description={values.startsWithCv && startsPdfHint}
        checked={values.startsWithCv}
        onChange={({ target }) => onChange({ ...values, startsWithCv: target.checked })}
      />
      <Checkbox
        label={words.forMail(formatSize(MAIL_SIZE, t))}
        checked={values.isForMail}
        onChange={({ target }) => onChange({ ...values, isForMail: target.checked })}
      />
    </>
  );
}
