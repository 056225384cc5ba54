import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { runSettings } from '../run-settings';
import { Extension, type Surroundings } from './extension';

/** Passes one browser from test to test, because a start and cold caches cost more than many a test does. */
export class SharedBrowser {
  private extension?: Extension;

  /** A browser on a profile that nothing has used, with the welcome page on its way. */
  async fresh(surroundings: Surroundings) {
    await this.close();
    const profileDir = await mkdtemp(join(runSettings().RUN_DIR, 'profile-'));
    this.extension = new Extension({ profileDir, ...surroundings });
    await this.extension.launch();
    return this.extension;
  }

  /** The last test's browser, if it is still there. Its language was fixed when it started. */
  async reused(surroundings: Surroundings) {
    if (this.extension?.locale !== surroundings.locale) return undefined;
    await this.extension?.emulate(surroundings);
    return this.extension;
  }

  /** Leaves nothing of a test, by ending its browser if need be. */
  async cleanUp() {
    await (this.extension?.canBeReset ? this.extension.reset() : this.close());
  }

  async close() {
    await this.extension?.kill();
    this.extension = undefined;
  }
}
