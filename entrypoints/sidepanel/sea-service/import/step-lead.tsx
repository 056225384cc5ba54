import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './import-dialog.module.css';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** A step's first line. It takes the focus, since the control that led to the step is gone. */
export function StepLead({ children }: { children: string }): ReactNode {
  return (
    <Text size="sm" role="status" tabIndex={-1} ref={takeFocus} className={classes.lead}>
      {children}
    </Text>
  );
}
