import { VisuallyHidden } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../data/use-texts';
import classes from './scan-viewer.module.css';

interface PageFieldProps {
  index: number;
  pageCount: number;
  onChange(index: number): void;
}

/** Takes a number at Enter or on leaving, so that typing 12 does not draw page 1. */
export function PageField({ index, pageCount, onChange }: PageFieldProps): ReactNode {
  const words = useTexts().viewer;
  const [typed, setTyped] = useState<string | null>(null);

  function commit(): void {
    if (typed) onChange(Math.min(Math.max(Number(typed), 1), pageCount) - 1);
    setTyped(null);
  }

  return (
    <>
      <input
        className={classes.pageField}
        aria-label={words.pageField(pageCount)}
        inputMode="numeric"
        autoComplete="off"
        value={typed ?? index + 1}
        onChange={({ target }) => setTyped(target.value.replace(/\D/g, ''))}
        onFocus={({ target }) => target.select()}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Inside a form, Enter would send it.
          event.preventDefault();
          commit();
        }}
      />
      <span aria-hidden>/ {pageCount}</span>
      <VisuallyHidden aria-live="polite">{`${index + 1} / ${pageCount}`}</VisuallyHidden>
    </>
  );
}
