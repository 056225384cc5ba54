import { Box, Text } from '@mantine/core';
import { type ReactNode, useId } from 'react';

export function PartsList({ heading, parts }: { heading: string; parts: string[] }): ReactNode {
  const id = useId();
  return (
    <div>
      <Text id={id} size="sm" fw={600}>
        {heading}
      </Text>
      <Box component="ul" aria-labelledby={id} fz="sm" m={0} ps="lg">
        {parts.map((part) => (
          <li key={part}>{part}</li>
        ))}
      </Box>
    </div>
  );
}
