import { Box, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { Notice } from '@/components/ui/notice';
import type { CalendarDate } from '@/lib/dates/calendar-date';
import type { ExportFormat } from '@/lib/export/bundle';
import { captionOf } from '@/lib/export/describe-item';
import type { ExportResult } from '@/lib/export/make-export';
import { formatSize } from '@/lib/files/format-size';
import { describeMissingFile } from '@/lib/offline/describe-missing-file';
import { MAIL_SIZE } from '@/lib/scans/limits';
import classes from './export-dialog.module.css';

interface ExportOutcomeProps {
  format: ExportFormat;
  result: ExportResult;
  today: CalendarDate;
  onRetry(): void;
  onChooseAgain(): void;
  onClose(): void;
}

export function ExportOutcome(props: ExportOutcomeProps): ReactNode {
  const { format, result, today, onRetry, onChooseAgain, onClose } = props;
  const { file, included, notFetched, notRead, isTooLargeToMail, losesSignatures } = result;
  const t = useTexts();
  const { bundle, pdf, [format]: words } = t.exporting;
  const missing = [
    ...notFetched.map(({ exportItem, failure }) => ({ exportItem, reason: describeMissingFile(failure, t) })),
    ...notRead.map(({ exportItem, problem }) => ({ exportItem, reason: pdf.problems[problem] })),
  ];
  const blocked = notFetched.find(({ failure }) => failure.origin);
  return (
    <>
      {/* It can scroll, so the keyboard must be able to reach it. */}
      <Box tabIndex={0} className={classes.scroller}>
        {file ? (
          <Notice kind="success" title={t.exporting.saved(file.name)}>
            {words.holds(included, formatSize(file.size, t))}
          </Notice>
        ) : (
          <Notice kind="error" title={words.notSaved} />
        )}
        {isTooLargeToMail && (
          <Notice kind="warning" title={pdf.tooLarge(formatSize(MAIL_SIZE, t))}>
            {pdf.tooLargeRemedy}
          </Notice>
        )}
        {missing.length > 0 && (
          <Notice
            kind="warning"
            title={bundle.missing(missing.length)}
            actions={blocked && <AllowAccess failure={blocked.failure} onAllowed={onRetry} />}
          >
            {[...Map.groupBy(missing, ({ reason }) => reason)].map(([reason, files]) => (
              <div key={reason}>
                {reason}
                <Box component="ul" fw={600} my={2} ps={18}>
                  {files.map(({ exportItem }) => (
                    <li key={exportItem.version.id}>{captionOf(exportItem, today, t)}</li>
                  ))}
                </Box>
              </div>
            ))}
          </Notice>
        )}
        {losesSignatures && <Notice kind="info">{pdf.losesSignatures}</Notice>}
      </Box>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" me="auto" onClick={onChooseAgain}>
          {t.app.back}
        </Button>
        <Button autoFocus variant="default" onClick={onClose}>
          {t.app.close}
        </Button>
        {notFetched.length > 0 && <Button onClick={onRetry}>{t.app.tryAgain}</Button>}
      </Group>
    </>
  );
}
