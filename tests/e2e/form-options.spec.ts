import { expect, test } from './harness/fixtures';
import { answer } from './harness/proxy/faults';
import { choose, openCreateForm, select } from './steps/form';
import { signIn } from './steps/sign-in';

test('a list that fails to load is named, and Retry finishes it', async ({ extension, server, faultProxy }) => {
  const fail = (route: RegExp, status = 500) => faultProxy.always(route, answer({ status, body: { message: '' } }));
  const failures = [
    [fail(/document-categories/, 404), 'Document categories not found'],
    [fail(/master\/documents/), 'Failed to load document categories data'],
    [fail(/issuers/), 'Failed to load issuers data'],
    [fail(/cities/), 'Failed to load cities data'],
  ] as const;
  const lastPage = fail(/cities\?page=3/);
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  for (const [fault, message] of failures) {
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    fault.remove();
    await page.getByRole('button', { name: 'Retry' }).click();
  }

  await choose(page, 'Document', 'ECDIS');
  const place = select(page, 'Issued Place');
  await expect(place).toHaveAccessibleDescription(/Failed to load cities data, so this list is incomplete/);
  lastPage.remove();
  await page.getByRole('button', { name: 'Retry' }).click();
  await choose(page, 'Issued Place', 'Town 236');
  await expect(place).toHaveAccessibleDescription('');
});

test('among 5,000 cities, Enter and the arrow keys pick the option that is highlighted', async ({
  extension,
  server,
  faultProxy,
}) => {
  const names = [...Array.from({ length: 4997 }, (_, index) => `Port ${index + 1}`), 'São Tomé', 'Porto', 'Port'];
  const data = names.map((name, index) => ({ id: index + 1, name }));
  faultProxy.always(/cities/, answer({ status: 200, body: { success: true, data: { data } } }));
  const page = await extension.openPanel();
  await signIn(page, server);
  await openCreateForm(page);
  await choose(page, 'Document', 'ECDIS');
  const place = select(page, 'Issued Place');
  await place.click();
  await expect(page.getByText('4,940 more. Keep typing to narrow the list.')).toBeVisible();

  for (const [typed, keys, expected] of [
    ['port', [], 'Port'],
    ['sao tome', [], 'São Tomé'],
    ['port 499', ['ArrowDown', 'ArrowDown', 'ArrowUp'], 'Port 4990'],
    ['', ['ArrowDown'], 'Port 4990'],
    ['', ['ArrowDown', 'ArrowDown'], 'Port 1'],
  ] as const) {
    await page.keyboard.type(typed);
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole('option', { selected: true })).toHaveText(expected);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('listbox')).toBeHidden();
    await expect(place).toHaveValue(expected);
  }

  await page.keyboard.type('Atlantis');
  await expect(page.getByText('Nothing found')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(place).toHaveValue('Port 1');
});
