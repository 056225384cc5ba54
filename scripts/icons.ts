import { chromium } from '@playwright/test';
import { renderToStaticMarkup } from 'react-dom/server';
import { Logo } from '../components/ui/logo';
import { findOrInstallChromium } from './chromium/install';

const SIZES = [16, 32, 48, 128];

const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
const page = await browser.newPage();
for (const size of SIZES) {
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block }</style>${renderToStaticMarkup(Logo({ size }))}`,
  );
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
