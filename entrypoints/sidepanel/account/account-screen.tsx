import { Group, Skeleton, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { useUser } from '@/components/session/use-user';
import { UserAvatar } from '@/components/session/user-avatar';
import { Sheet } from '@/components/ui/sheet';

export function AccountScreen(): ReactNode {
  const words = useTexts().app.account;
  const user = useUser();
  if (!user) return <Skeleton height={320} maw="36rem" />;
  return (
    <Sheet style={{ maxWidth: '36rem' }}>
      <Stack gap="sm">
        <Group gap="sm" wrap="nowrap">
          <UserAvatar name={user.name} size={52} />
          <Text size="sm" c="dimmed">
            {words.readOnly}
          </Text>
        </Group>
        {(['name', 'email', 'phone'] as const).map((detail) => (
          <Textarea key={detail} autosize variant="filled" readOnly label={words[detail]} value={user[detail]} />
        ))}
      </Stack>
    </Sheet>
  );
}
