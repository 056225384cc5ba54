import { Anchor, Loader } from '@mantine/core';
import { IconScan } from '@tabler/icons-react';
import { type ReactNode, use } from 'react';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import type { FormRules } from '@/lib/form/rules';
import { outcomeOf } from '@/lib/form/scan-advice';
import classes from './reading.module.css';
import { ScanReaderContext } from './scan-reader';

/** One line on the file's card. It is also the key to the icon that marks the fields. */
export function ReadingStatus({ rules }: { rules: FormRules }): ReactNode {
  const words = rules.t.prefill;
  const reader = use(ScanReaderContext);
  const outcome = useWatch({ compute: (values: FormValues) => outcomeOf(values, rules) });
  const status = reader?.activity ?? outcome;
  if (!status) return null;
  const isReading = status === 'reading';
  const { cancel, tryAgain } = rules.t.app;
  const action = isReading ? cancel : tryAgain;
  return (
    <p role="status" className={classes.status} data-tone={isReading || status === 'filled' ? 'blue' : 'grey'}>
      {isReading ? <Loader size={14} aria-hidden /> : <IconScan size={14} aria-hidden />}
      {words.status[status]}
      {reader?.activity && (
        <Anchor
          component="button"
          type="button"
          inherit
          underline="always"
          aria-label={`${action}: ${words.status[status]}`}
          onClick={isReading ? reader.cancel : reader.retry}
        >
          {action}
        </Anchor>
      )}
    </p>
  );
}
