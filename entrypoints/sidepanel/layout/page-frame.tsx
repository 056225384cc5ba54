import { IconLayoutSidebar, IconMenu2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './layout.module.css';

interface PageFrameProps {
  title: string;
  toggle: { label: string; open: boolean; wide: boolean; onClick?(): void };
  sidebar?: ReactNode;
  headerEnd?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, toggle, sidebar, headerEnd, children }: PageFrameProps): ReactNode {
  const ToggleIcon = toggle.wide ? IconLayoutSidebar : IconMenu2;
  return (
    <div className={classes.layout}>
      {sidebar}
      <div className={classes.page}>
        <header className={classes.header}>
          <button
            id="toggle-sidebar"
            type="button"
            className={classes.tool}
            aria-label={toggle.label}
            aria-expanded={toggle.open}
            onClick={toggle.onClick}
          >
            <ToggleIcon size={19} aria-hidden />
          </button>
          <h1>{title}</h1>
          {headerEnd}
        </header>
        <main className={classes.main}>{children}</main>
      </div>
    </div>
  );
}
