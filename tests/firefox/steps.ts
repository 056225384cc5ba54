// The user's actions, as in tests/steps, for Puppeteer's pages.
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import type { LocalServer } from '../e2e/harness/server/local-server';
import { CREW_WITH_DOCUMENTS } from '../server/crew';
import { ECDIS } from '../steps/form';
import type { Firefox } from './harness/firefox';

const CONTROLS = 'button, a, input:not([type=hidden]), [role=option]';

/** The usable control whose label or text starts so. Firefox's accessibility tree would double the time of a run. */
function control(page: Page, name: string, kinds = CONTROLS) {
  const find = (name, kinds) =>
    [...document.querySelectorAll(kinds)].find(
      (element) =>
        !element.disabled &&
        [element.ariaLabel, element.labels?.[0]?.textContent, element.textContent].some((text) =>
          text?.trim().startsWith(name),
        ),
    );
  return page.waitForFunction(find, { polling: 100 }, name, kinds);
}

export async function press(page: Page, name: string, kinds?: string) {
  await (await control(page, name, kinds)).evaluate((element) => element.click());
}

export function expectText(page: Page, text: string) {
  const shows = () => page.evaluate((text) => document.body.textContent.includes(text), text);
  return expect.poll(shows, { message: `the page says "${text}"` }).toBe(true);
}

export async function type(page: Page, name: string, text: string, kinds = 'input') {
  await (await control(page, name, kinds)).evaluate((field, text) => {
    field.focus();
    field.select();
    document.execCommand('insertText', false, text);
  }, text);
}

export async function choose(page: Page, label: string, option: string) {
  await type(page, label, option.toLowerCase(), 'input[role=combobox]');
  await press(page, option, '[role=option]');
}

export async function signIn(firefox: Firefox, server: LocalServer, { shared = false } = {}) {
  const page = await firefox.open();
  if (shared) await press(page, 'This is a shared computer');
  await type(page, 'Personnel ID', CREW_WITH_DOCUMENTS.nip, 'input:not([type=radio])');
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
  await control(page, 'Remove file');
}

export async function fillForm(page: Page, { number, file } = ECDIS) {
  await press(page, 'Create Document');
  await choose(page, 'Document', ECDIS.document);
  await type(page, 'Document Number', number);
  await type(page, 'Issued Date', ECDIS.issued);
  await type(page, 'Expiry Date', ECDIS.expiry);
  await choose(page, 'Issuer', ECDIS.issuer);
  await choose(page, 'Issued Place', ECDIS.place);
  await attach(page, file);
  await press(page, 'I confirm');
}
