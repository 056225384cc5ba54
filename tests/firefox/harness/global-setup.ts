import { prepareRun } from '../../e2e/harness/global-setup';
import { findOrInstallFirefox } from './install';

export default async function globalSetup() {
  process.env.FIREFOX_PATH = await findOrInstallFirefox();
  return prepareRun('.output/firefox-mv3');
}
