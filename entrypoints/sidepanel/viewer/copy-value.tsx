import { ActionIcon, CopyButton } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import classes from './paper-card.module.css';

export function CopyValue({ value, name }: { value: string; name: string }): ReactNode {
  const words = useTexts().viewer;
  return (
    <CopyButton key={value} value={value}>
      {({ copied, copy }) => (
        <ActionIcon
          variant="transparent"
          size={28}
          className={classes.copy}
          aria-label={copied ? words.copied : words.copy(name)}
          onClick={copy}
        >
          {copied ? <IconCheck size={17} aria-hidden /> : <IconCopy size={17} aria-hidden />}
        </ActionIcon>
      )}
    </CopyButton>
  );
}
