import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import classes from './layout.module.css';

export function BackButton({ onClick }: { onClick(): void }): ReactNode {
  const t = useTexts();
  return (
    <button type="button" className={classes.tool} aria-label={t.app.back} onClick={onClick}>
      <IconArrowLeft size={19} aria-hidden />
    </button>
  );
}
