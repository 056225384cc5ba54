import { CloseButton, Tooltip, UnstyledButton } from '@mantine/core';
import {
  IconAnchor,
  IconExternalLink,
  IconFileImport,
  IconLayoutDashboard,
  IconSettings,
  IconShip,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { browser } from 'wxt/browser';
import { useTexts } from '@/components/data/use-texts';
import { Logo } from '@/components/ui/logo';
import { isDashboardPath, ROUTES } from '@/lib/navigation/routes';
import classes from './sidebar-content.module.css';
import { UserMenu } from './user-menu';

interface SidebarContentProps {
  iconsOnly?: boolean;
  /** Given when the sidebar is a sheet. */
  onClose?: () => void;
}

export function SidebarContent({ iconsOnly = false, onClose }: SidebarContentProps): ReactNode {
  const t = useTexts();
  const { pathname } = useLocation();
  const { data: inPanel } = useQuery({
    queryKey: ['in-panel'],
    queryFn: async () => !(await browser.tabs.getCurrent()),
  });
  const here = isDashboardPath(pathname) ? ROUTES.home : pathname;
  const items = [
    { to: ROUTES.home, label: t.app.titles.dashboard, Icon: IconLayoutDashboard },
    { to: ROUTES.import, label: t.app.titles.import, Icon: IconFileImport },
    { to: ROUTES.readiness, label: t.app.titles.readiness, Icon: IconAnchor },
    { to: ROUTES.seaService, label: t.app.titles.seaService, Icon: IconShip },
    { to: ROUTES.preferences, label: t.app.titles.preferences, Icon: IconSettings },
  ];
  return (
    <div className={classes.content} data-icons-only={iconsOnly}>
      <div className={classes.brand}>
        <Logo size={28} />
        {!iconsOnly && <span>{t.app.name}</span>}
        {onClose && <CloseButton aria-label={t.app.close} onClick={onClose} />}
      </div>
      <nav className={classes.menu} aria-label={t.app.navigation}>
        {items.map(({ to, label, Icon }) => (
          <Tooltip key={to} label={label} position="right" openDelay={0} withinPortal={false} disabled={!iconsOnly}>
            <Link to={to} className={classes.item} aria-label={label} aria-current={here === to ? 'page' : undefined}>
              <Icon size={18} aria-hidden />
              {!iconsOnly && label}
            </Link>
          </Tooltip>
        ))}
      </nav>
      {inPanel && (
        <UnstyledButton
          className={classes.item}
          aria-label={t.app.openInTab}
          onClick={() => browser.tabs.create({ url: location.href })}
        >
          <IconExternalLink size={18} aria-hidden />
          {!iconsOnly && t.app.openInTab}
        </UnstyledButton>
      )}
      <UserMenu iconOnly={iconsOnly} />
    </div>
  );
}
