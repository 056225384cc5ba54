import { expect, test } from 'vitest';
import { adviceOn } from '../../../scripts/chromium/advice';

const UBUNTU = { hasApt: true, appArmorRestricts: true };
const DEBIAN = { hasApt: true, appArmorRestricts: false };
const OTHER = { hasApt: false, appArmorRestricts: false };

const failed = (log: string, executable = '/opt/chromium/chrome') => ({ executable, log });
const NO_SANDBOX = failed('FATAL:zygote_host_impl_linux.cc] No usable sandbox! If you are running on Ubuntu 23.10+');
const NO_LIBRARY = failed('chrome: error while loading shared libraries: libnss3.so: cannot open shared object file');

test.each([
  ['AppArmor stops the sandbox', NO_SANDBOX, UBUNTU, '"/opt/chromium/chrome" flags=(unconfined) { userns, }'],
  ['Debian has no user namespaces', NO_SANDBOX, DEBIAN, 'sudo apt-get install chromium chromium-sandbox'],
  ['another system has none', NO_SANDBOX, OTHER, 'without user namespaces. Allow them'],
  ['a library is missing', NO_LIBRARY, UBUNTU, 'npx playwright install-deps chromium'],
  ['a library is missing with no apt', NO_LIBRARY, OTHER, 'libnss3.so'],
  ['the cause is unknown', failed('Illegal instruction'), UBUNTU, 'does not start:\n\nIllegal instruction'],
  ['Debian has no Chromium', undefined, DEBIAN, 'sudo apt-get install chromium'],
  ['another system has no Chromium', undefined, OTHER, 'Install it, or'],
])('the user is told what to do when %s', (_case, failure, machine, remedy) => {
  expect(adviceOn(failure, machine)).toContain(remedy);
  expect(adviceOn(failure, machine)).toContain('CHROMIUM_PATH');
});

test('the AppArmor command can be pasted when the path has a space and an apostrophe', () => {
  expect(adviceOn(failed(NO_SANDBOX.log, "/home/o'neil/my apps/chrome"), UBUNTU)).toContain(
    `echo 'abi <abi/4.0>, profile cdss-chromium "/home/o'\\''neil/my apps/chrome" flags=(unconfined) { userns, }' |`,
  );
});
