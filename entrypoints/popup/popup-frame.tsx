import { IconSearch } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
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

export function FindField({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <div className={classes.find}>
      <IconSearch size={16} aria-hidden />
      {/* biome-ignore lint/a11y/noAutofocus: the popup is opened to be typed in, and has no other field. */}
      <input id="find" type="search" autoFocus autoComplete="off" aria-label={label} placeholder={label} {...input} />
    </div>
  );
}
