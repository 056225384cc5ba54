import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Sheet } from '@/components/ui/sheet';

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component={Sheet} aria-label={title} gap="sm">
      <div>
        <Title order={2} size="0.9375rem">
          {title}
        </Title>
        {hint && (
          <Text size="xs" c="dimmed" mt={2} aria-live="polite">
            {hint}
          </Text>
        )}
      </div>
      {children}
    </Stack>
  );
}
