import type { StartFailure } from './start-check';

export interface Machine {
  hasApt: boolean;
  /** Ubuntu 23.10 and later keep user namespaces, which the sandbox needs, from programs with no AppArmor profile. */
  appArmorRestricts: boolean;
}

const APP_ARMOR_PROFILE = '/etc/apparmor.d/cdss-chromium';
const USE_ANOTHER = 'set CHROMIUM_PATH to a Chromium that starts';

export function lacksSandbox({ log }: StartFailure): boolean {
  return /No usable sandbox|SUID sandbox helper|Failed to move to new namespace/.test(log);
}

/** What went wrong and what to do. A command that needs root is left to the user. */
export function adviceOn(failure: StartFailure | undefined, machine: Machine): string {
  if (!failure) {
    const install = machine.hasApt
      ? 'Run\n\n  sudo apt-get update && sudo apt-get install chromium\n\n'
      : 'Install it, ';
    return `Chromium was not found and could not be downloaded. ${install}or ${USE_ANOTHER}.`;
  }
  const { executable, log } = failure;
  if (lacksSandbox(failure)) return sandboxAdvice(executable, machine);
  if (machine.hasApt && log.includes('error while loading shared libraries')) {
    return `${executable} lacks system libraries. Run

  sudo env "PATH=$PATH" npx playwright install-deps chromium

or ${USE_ANOTHER}.`;
  }
  return `${executable} does not start:\n\n${log.slice(-2000).trim()}\n\nMend that, or ${USE_ANOTHER}.`;
}

function sandboxAdvice(executable: string, { hasApt, appArmorRestricts }: Machine): string {
  if (appArmorRestricts) {
    const profile = `abi <abi/4.0>, profile cdss-chromium "${executable}" flags=(unconfined) { userns, }`;
    return `AppArmor stops the sandbox of ${executable}. To allow it for this one program, run

  echo ${quoted(profile)} | sudo tee ${APP_ARMOR_PROFILE}
  sudo apparmor_parser --replace ${APP_ARMOR_PROFILE}

or ${USE_ANOTHER}.`;
  }
  const remedy = hasApt
    ? "Debian's Chromium has a sandbox that needs none. Run\n\n  sudo apt-get install chromium chromium-sandbox\n\n"
    : 'Allow them for this user, ';
  return `${executable} cannot start its sandbox without user namespaces. ${remedy}or ${USE_ANOTHER}.`;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
