/** From here up the sidebar stays open, and the list is a table. */
export const WIDE = '(min-width: 768px)';
