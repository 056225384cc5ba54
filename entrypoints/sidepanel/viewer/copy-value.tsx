import { ActionIcon, CopyButton } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import classes from './paper-card.module.css';

/** Not on a shared computer, where the clipboard outlasts a session that ends by itself. */
export function CopyValue({ value, name }: { value: string; name: string }): ReactNode {
  const words = useTexts().viewer;
  if (useOwner().shared) return null;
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
