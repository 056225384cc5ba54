import { builtInEndpoint, isOnThisComputer } from '../lib/settings/endpoint';

/** Null if a package with this `WXT_API_ENDPOINT` setting can reach a server from another computer. */
export function localBuildWarning(setting: string | undefined): string | null {
  const endpoint = builtInEndpoint(setting);
  return isOnThisComputer(new URL(endpoint))
    ? `This package talks to the local server, ${endpoint}. For a fleet, set WXT_API_ENDPOINT: see docs/admin.md.`
    : null;
}
