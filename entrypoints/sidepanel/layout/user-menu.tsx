import { Box, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconLogout, IconSelector, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { useUser } from '@/components/session/use-user';
import { UserAvatar } from '@/components/session/user-avatar';
import { ROUTES } from '@/lib/navigation/routes';
import classes from './sidebar-content.module.css';
import { useLogOut } from './use-log-out';

export function UserMenu({ iconOnly }: { iconOnly: boolean }): ReactNode {
  const t = useTexts();
  const user = useUser();
  const { logOut, question } = useLogOut();
  if (!user) return null;
  return (
    <>
      <Menu position="top-start" width={220} withinPortal={false}>
        <Menu.Target>
          <UnstyledButton className={classes.user} aria-label={`${t.app.userMenu}: ${user.name}`}>
            <UserAvatar name={user.name} size={31} />
            {!iconOnly && (
              <>
                <Box flex={1} miw={0}>
                  <Text size="sm" fw={600} truncate>
                    {user.name}
                  </Text>
                  <Text size="xs" c="dimmed" truncate>
                    {user.email}
                  </Text>
                </Box>
                <IconSelector size={16} aria-hidden />
              </>
            )}
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} to={ROUTES.account} leftSection={<IconUserCircle size={16} aria-hidden />}>
            {t.app.titles.account}
          </Menu.Item>
          <Menu.Item leftSection={<IconLogout size={16} aria-hidden />} onClick={logOut}>
            {t.app.logOut}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {question}
    </>
  );
}
