import { IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import buttons from '@/components/ui/plain-button.module.css';

interface NotUpdatedProps {
  label: string;
  /** Whether the reason shows above the list. */
  open: boolean;
  onClick?(): void;
}

/** Says that a refresh has failed, in a place where it moves nothing. The first frame draws it too. */
export function NotUpdated({ label, open, onClick }: NotUpdatedProps): ReactNode {
  return (
    <button
      id="not-updated"
      type="button"
      className={buttons.quiet}
      data-tone="orange"
      aria-expanded={open}
      onClick={onClick}
    >
      <IconCloudOff size={15} aria-hidden />
      {label}
    </button>
  );
}
