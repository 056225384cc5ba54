import { Avatar } from '@mantine/core';
import type { ReactNode } from 'react';
import { initialsOf } from '@/lib/session/session';

export function UserAvatar({ name, size }: { name: string; size: number }): ReactNode {
  return (
    <Avatar color="sea" variant="filled" radius="50%" size={size} aria-hidden>
      {initialsOf(name)}
    </Avatar>
  );
}
