import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function orMissing(value: ReactNode, placeholder: string): ReactNode {
  return (
    value ?? (
      <Text component="em" c="dimmed" inherit fs="italic" fw={400}>
        {placeholder}
      </Text>
    )
  );
}
