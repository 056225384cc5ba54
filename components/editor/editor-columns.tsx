import { type ReactNode, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { useOutletContext } from 'react-router';
import type { FormValues } from '@/lib/form/form-values';
import { useIsWide } from '../ui/use-is-wide';
import classes from './editor.module.css';
import { keepFocusWithin } from './keep-focus';
import { AttachedScan } from './pages/attached-scan';

/** From 768 px the scan stands beside the fields, so that they can be copied from it. */
export function EditorColumns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  const file = useWatch<FormValues, 'file'>({ name: 'file' });
  const hasScan = useIsWide() && file !== null;
  // The layout gives its screens a way to collapse the sidebar.
  const makeRoom = useOutletContext<() => void>();
  useEffect(() => {
    if (hasScan) makeRoom();
  }, [hasScan, makeRoom]);
  return (
    <div className={classes.columns} data-scan={hasScan} ref={keepFocusWithin}>
      {children}
      <div className={classes.aside}>
        {hasScan && <AttachedScan stored={file} />}
        {aside}
      </div>
    </div>
  );
}
