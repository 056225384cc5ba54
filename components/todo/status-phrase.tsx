import {
  IconAlertCircle,
  IconAlertTriangle,
  IconAnchor,
  IconArchive,
  IconCalendarTime,
  IconCircleCheck,
  IconClock,
  IconFileImport,
  IconHelpCircle,
  IconHourglass,
  IconPencil,
  IconUpload,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Tone } from '../theme/theme';
import classes from './todo-row.module.css';

/** Each status has a shape as well as a colour. */
const ICONS = {
  alert: IconAlertCircle,
  warning: IconAlertTriangle,
  clock: IconClock,
  anchor: IconAnchor,
  question: IconHelpCircle,
  draft: IconPencil,
  waiting: IconHourglass,
  upload: IconUpload,
  scheduled: IconCalendarTime,
  import: IconFileImport,
  check: IconCircleCheck,
  archive: IconArchive,
};

export interface RowStatus {
  phrase: string;
  tone: Tone;
  icon: keyof typeof ICONS;
}

export function StatusPhrase({ status: { phrase, tone, icon } }: { status: RowStatus }): ReactNode {
  const Icon = ICONS[icon];
  return (
    <span className={classes.phrase} data-tone={tone}>
      <Icon size={14} aria-hidden />
      {phrase}
    </span>
  );
}
