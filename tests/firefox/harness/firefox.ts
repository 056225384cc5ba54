import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { GECKO_ID } from '../../../scripts/firefox/manifest';
import { runSettings } from '../../e2e/harness/run-settings';

const UUID = '7c1d0f52-3b6e-4a89-9d24-5e8f6a0b1c37';

const PREFERENCES = {
  'xpinstall.signatures.required': false,
  // The host of the add-on's pages, which is otherwise random.
  'extensions.webextensions.uuids': JSON.stringify({ [GECKO_ID]: UUID }),
  // With no names and no proxy it cannot call home, and reaches the local server by number.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'intl.locale.requested': 'en-US',
  // A machine with no graphics card draws every frame on the processor.
  'ui.prefersReducedMotion': 1,
  'layout.frame_rate': 10,
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
};

/** A real Firefox on a profile of its own, in which the add-on stays installed. */
export class Firefox {
  browser!: Browser;

  constructor(
    readonly profileDir: string,
    private readonly preferences = {},
  ) {}

  /** Resolves with the page that a first install shows. */
  async install() {
    await mkdir(join(this.profileDir, 'extensions'), { recursive: true });
    await writeFile(join(this.profileDir, 'extensions', GECKO_ID), runSettings().EXTENSION_DIR);
    await this.launch();
    return this.pageAt('#/welcome');
  }

  async launch() {
    this.browser = await launch({
      browser: 'firefox',
      executablePath: runSettings().FIREFOX_PATH,
      userDataDir: this.profileDir,
      args: ['--remote-allow-system-access', '--width=500', '--height=760'],
      extraPrefsFirefox: { ...PREFERENCES, ...this.preferences },
      env: { ...process.env, TZ: 'Asia/Jakarta' },
      defaultViewport: null,
      networkEnabled: false,
      timeout: 90_000,
    });
  }

  async quit() {
    if (this.browser?.connected) await this.browser.close();
  }

  /** Puppeteer hears of no navigation to an add-on's page, so each page is asked for its address. */
  async pageAt(part: string) {
    let found!: Page;
    await expect(async () => {
      for (const page of await this.browser.pages()) {
        // It also goes on listing one that has closed.
        const address = await page.evaluate(() => location.href).catch(() => '');
        if (address.includes(part)) found = page;
      }
      expect(found, `a page at ${part}`).toBeDefined();
    }).toPass({ intervals: [200], timeout: 60_000 });
    found.setDefaultTimeout(90_000);
    return found;
  }

  async open(path = 'sidepanel.html') {
    const page = await this.browser.newPage();
    // It loads the page, but never resolves.
    page.goto(`moz-extension://${UUID}/${path}`).catch(() => {});
    return this.pageAt(path);
  }
}
