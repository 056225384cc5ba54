import type { ReactNode } from 'react';

/** Drawn in place, since a file would hold up the popup's first frame. `npm run icons` makes the icons from it. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg viewBox="0 0 128 128" width={size} height={size} aria-hidden>
      <rect width="128" height="128" rx="28" fill="#0f4c81" />
      <path d="M38 16h34l24 24v40c-10.7-8-21.3-8-32 0s-21.3 8-32 0V22a6 6 0 0 1 6-6z" fill="#fff" />
      <path d="M72 16l24 24H77a5 5 0 0 1-5-5z" fill="#9cc7ec" />
      <path d="M48 44h12M48 60h32" stroke="#0f4c81" strokeWidth="8" strokeLinecap="round" />
      <path
        d="M20 94c4 0 8 2 12 5 10.7 8 21.3 8 32 0s21.3-8 32 0c4 3 8 5 12 5"
        fill="none"
        stroke="#fff"
        strokeWidth="10"
        strokeLinecap="round"
      />
    </svg>
  );
}
