import { Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { BackButton } from './back-button';

export function ScreenHeading({ backTo, children }: { backTo: string; children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  return (
    <Group gap="sm" wrap="nowrap">
      <BackButton onClick={() => navigate(backTo)} />
      {children && (
        <Title order={2} size="1rem" miw={0}>
          {children}
        </Title>
      )}
    </Group>
  );
}
