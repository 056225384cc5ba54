import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { fakeBrowser } from './harness/fake-browser';
import { seedSession, signIn } from './harness/session';
import { openPanel } from './harness/surfaces';
import { expectCount, expectHidden, expectTexts, expectVisible, focus } from './steps/page';
import { button, expectAccessibleAndFitting } from './steps/shared';

const dialog = () => page.getByRole('dialog');
const input = (label: string) => dialog().getByLabelText(label, { exact: true }).first();
const region = (name: string | RegExp) => page.getByRole('region', { name });
const total = () => region('Total sea service');
const guide = () => region(/^Will my service/);

async function type(values: Record<string, string>) {
  for (const [label, text] of Object.entries(values)) await input(label).fill(text);
}

async function save() {
  await button('Save').click();
  await expectHidden(dialog());
}

test('voyages are added, changed and removed, and the totals and the guide follow', async () => {
  await seedSession();
  await openPanel('/sea-service');
  await button('Add voyage').click();
  await expectHidden(guide());
  await button('Save').click();
  await expect.element(input('Ship')).toHaveFocus();
  await expect.element(input('Ship')).toHaveAccessibleDescription("Enter the ship's name");
  await type({ Ship: 'MT Sinar Fajar', Rank: '2/O', 'Ship Type': 'Oil tanker', 'IMO Number': '9074728' });
  await type({ 'Sign-on Date': '03/01/2025', 'Sign-off Date': '05/09/2025' });
  await expect.element(input('IMO Number')).toHaveAccessibleDescription(/check digit/);
  await userEvent.keyboard('{Escape}');
  await expect.element(dialog()).toHaveTextContent('This voyage is not saved yet');
  await openPanel('/sea-service');
  await expect.element(input('Ship')).toHaveValue('MT Sinar Fajar');
  await expectAccessibleAndFitting();
  await save();
  await expect.element(total()).toHaveTextContent(/8 months 3 days 246 days.*Second Officer.*Oil tanker/);
  await expect.element(guide()).toHaveTextContent(/ANT III3 months 27 days lacking.*\(BOCT\)Enough service.*a guide/);
  await expectVisible(page.getByText('You have not made a backup yet.'));

  await button('Add voyage').click();
  await type({
    Ship: 'Sinar Fajar',
    Rank: 'Chief Officer',
    'Sign-on Date': '01/09/2025',
    'Sign-off Date': '05/04/2026',
  });
  await expect.element(input('Ship Type')).toHaveValue('Oil tanker');
  await input('IMO Number').fill('9074729');
  await expect.element(input('Sign-off Date')).toHaveAccessibleDescription(/^Overlaps MT Sinar Fajar by 5 days/);
  await save();
  await expect.element(total()).toHaveTextContent('15 months 3 days 458 days');
  await expectCount(guide().getByText('Enough service'), 2);
  await expectCount(region('Voyages').getByText(/^Overlaps/), 2);
  await expectCount(region('Voyages').getByText(/^Check the IMO number/), 1);

  await button(/^Edit Sinar Fajar/).click();
  await button('Open calendar for Sign-on Date').click();
  await expectVisible(button('15 September 2025'));
  await userEvent.keyboard('{Escape}');
  await expectHidden(button('15 September 2025'));
  await type({ 'Sign-on Date': '01/10/2025' });
  await save();
  await expectHidden(page.getByText(/^Overlaps/));
  await expect.element(button(/^Edit Sinar Fajar/)).toHaveFocus();
  await focus(button(/^Remove MT Sinar Fajar/));
  await userEvent.keyboard('{Enter}');
  await expectTexts(region('Voyages').getByRole('heading', { level: 3 }), ['Sinar Fajar']);
  await expect.element(button(/^Edit Sinar Fajar/)).toHaveFocus();
  await button('Undo').click();
  await expect.element(total()).toHaveTextContent('14 months 8 days 433 days');
  await button(/^How Certificate of Competency/).click();
  await expectVisible(page.getByText('Served: 14 months 8 days'));
  await expectAccessibleAndFitting();
});

test('a shared computer says that voyages last for the session before any is typed, and keeps them off the disk', async () => {
  await signIn({ shared: true });
  await openPanel('/sea-service');
  await expectVisible(page.getByText(/last only for this session/));
  await button('Add voyage').click();
  await type({ Ship: 'KM Bahari', Rank: 'Pumpman', 'Sign-on Date': '01/01/2026', 'Sign-off Date': '31/01/2026' });
  await save();
  await expect.element(total()).toHaveTextContent('1 month 31 days');
  expect(JSON.stringify(await fakeBrowser.storage.local.get())).not.toContain('KM Bahari');
});
