// The user's actions, as in tests/steps, for Puppeteer's pages.
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import type { LocalServer } from '../e2e/harness/server/local-server';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { ECDIS } from '../steps/form';
import type { Firefox } from './harness/firefox';

export const control = (page: Page, role: string, name: string) =>
  page.locator(`::-p-aria([name="${name}"][role="${role}"])`);

export const press = (page: Page, name: string, role = 'button') => control(page, role, name).click();

export function expectText(page: Page, text: string) {
  const shows = () => page.evaluate((text) => document.body.textContent.includes(text), text);
  return expect.poll(shows, { message: `the page says "${text}"` }).toBe(true);
}

export async function type(page: Page, name: string, text: string, role = 'textbox') {
  await control(page, role, name).click({ count: 3 });
  await page.keyboard.type(text);
}

async function choose(page: Page, label: string, option: string) {
  await type(page, label, option.toLowerCase(), 'combobox');
  await page.locator(`[role=option]::-p-text(${option}), [role=option] ::-p-text(${option})`).click();
}

export async function signIn(firefox: Firefox, server: LocalServer, { shared = false } = {}) {
  const page = await firefox.open();
  if (shared) await press(page, 'This is a shared computer', 'checkbox');
  await type(page, 'Personnel ID', CREW_WITH_DOCUMENTS.nip);
  await type(page, 'NIK', CREW_WITH_DOCUMENTS.nik);
  await press(page, 'Request OTP');
  const code = await server.nextCode();
  await page.waitForFunction(() => document.activeElement?.ariaLabel?.startsWith('Digit 1'));
  await page.keyboard.type(code);
  await expectText(page, 'To do · 9');
  return page;
}

export async function attach(page: Page, file: string) {
  const input = await page.waitForSelector('form input[type=file]');
  await input.uploadFile(resolve(file));
  await control(page, 'button', 'Remove file').wait();
}

export async function fillForm(page: Page, { number, file } = ECDIS) {
  await press(page, 'Create Document', 'link');
  await choose(page, 'Document', ECDIS.document);
  await type(page, 'Document Number', number);
  await type(page, 'Issued Date', ECDIS.issued);
  await type(page, 'Expiry Date', ECDIS.expiry);
  await choose(page, 'Issuer', ECDIS.issuer);
  await choose(page, 'Issued Place', ECDIS.place);
  await attach(page, file);
  await page.locator('label ::-p-text(I confirm), label::-p-text(I confirm)').click();
}
