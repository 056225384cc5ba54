import { Stack, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { Sheet } from '@/components/ui/sheet';

/** One topic of Preferences, under its own heading. */
export function PreferenceSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Sheet aria-labelledby={id}>
      <Stack gap="xs">
        <Title id={id} order={2} size="0.875rem">
          {title}
        </Title>
        {children}
      </Stack>
    </Sheet>
  );
}
