/** Starts Chromium in a profile of its own, with no calls home. */
export function profileFlags(profileDir: string): string[] {
  return [
    `--user-data-dir=${profileDir}`,
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-default-browser-check',
    '--no-first-run',
    // A throwaway profile should not ask for the system keyring.
    '--password-store=basic',
    '--use-mock-keychain',
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

/** The same, with our extension and no other. */
export function chromiumFlags(extensionDir: string, profileDir: string): string[] {
  return [
    ...profileFlags(profileDir),
    `--disable-extensions-except=${extensionDir}`,
    `--load-extension=${extensionDir}`,
  ];
}
