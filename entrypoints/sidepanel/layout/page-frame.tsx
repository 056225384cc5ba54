import { IconLayoutSidebar, IconMenu2 } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import classes from './layout.module.css';

interface PageFrameProps {
  title: ReactNode;
  toggle?: { label: string; open: boolean; wide: boolean; onClick?(): void };
  /** In the panel it takes the toggle's place. */
  back?: ReactNode;
  sidebar?: ReactNode;
  /** A shared computer has a bar above the title line. Its room is kept until it is given. */
  shared?: boolean;
  sessionBar?: ReactNode;
  headerEnd?: ReactNode;
  headerEndRef?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** Uses no hooks, so that the first frame can draw it. */
export function PageFrame(props: PageFrameProps): ReactNode {
  const { title, toggle, back, sidebar, shared, sessionBar, headerEnd, headerEndRef, children } = props;
  const ToggleIcon = toggle?.wide ? IconLayoutSidebar : IconMenu2;
  return (
    <div className={classes.layout}>
      {sidebar}
      <div className={classes.page}>
        {shared && <div className={classes.session}>{sessionBar}</div>}
        <header className={classes.header}>
          {toggle && (toggle.wide || !back) && (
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
          )}
          {back}
          <h1>{title}</h1>
          <div ref={headerEndRef} className={classes.tools}>
            {headerEnd}
          </div>
        </header>
        <main className={classes.main}>{children}</main>
      </div>
    </div>
  );
}
