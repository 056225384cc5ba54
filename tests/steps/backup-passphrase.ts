/** The frozen backups are locked with it, so it never changes. */
export const PASSPHRASE = 'kapal biru di selat sunda';
