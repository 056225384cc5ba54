import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { findOrInstallChromium } from './chromium/install';

const SIZES = [16, 32, 48, 128];

const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
const page = await browser.newPage();
await page.setContent(
  `<style>body { margin: 0 } svg { display: block }</style>${await readFile('public/logo.svg', 'utf8')}`,
);
for (const size of SIZES) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
