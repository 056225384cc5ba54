import type { ReactNode } from 'react';
import { Logo } from '@/components/ui/logo';
import classes from './popup.module.css';

export function PopupFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={classes.popup}>
      <h1>
        <Logo size={22} />
        {title}
      </h1>
      {children}
    </main>
  );
}

export function OpenPanelButton({ onClick, children }: { onClick?(): void; children: string }): ReactNode {
  return (
    <button id="open-panel" type="button" className={classes.open} onClick={onClick}>
      {children}
    </button>
  );
}
