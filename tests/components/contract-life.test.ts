import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { planItem } from '@/lib/readiness/stored';
import { voyages } from '@/lib/sea-service/stored';
import { settle } from './harness/activity';
import { seedSession } from './harness/session';
import { goTo, openPanel } from './harness/surfaces';
import { expectHidden, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting, field } from './steps/shared';

const link = (name: string) => page.getByRole('link', { name });
const verdict = (hasText: RegExp) => page.getByRole('status').filter({ hasText });

test('a past sign-off is asked about, and the contract is extended, followed by the next, and made a voyage', async () => {
  const owner = await seedSession();
  const contract = { rank: 'thirdOfficer', shipType: 'oilTanker', signOn: '2026-06-01', signOff: '2026-12-20' };
  await planItem(owner).update((plan) => ({ ...plan, ...contract }));
  await openPanel();
  await button('Have you signed off? · confirm the date').click();
  await expectVisible(button('Yes, I signed off'));
  await expectAccessibleAndFitting();

  await button('I did not join').click();
  await expect.element(field('Sign-on Date')).toHaveValue('');
  await button('Undo').click();
  await button('I am still on board').click();
  await field('New sign-off date').fill('21/12/2026');
  await button('Extend the contract').click();
  await expectVisible(page.getByText('Enter today or a later date'));
  await field('New sign-off date').fill('25/01/2027');
  await button('Extend the contract').click();
  await expectVisible(verdict(/before sign-off\s*On board, 30 days to go/));
  await expectAccessibleAndFitting();

  await link('Plan the next contract').click();
  await field('Sign-on Date').fill('01/04/2027');
  await button('6 months').click();
  await expectVisible(verdict(/^Not ready to sail\s*Joining in/));
  await link('Back to this contract').click();
  expect(await voyages(owner).read()).toEqual({});

  await button('Sign off early').click();
  await page
    .getByRole('dialog')
    .getByLabelText(/^Ship\W*$/)
    .fill('MT Contoh');
  await goTo('/');
  await expectVisible(page.getByText(/^This voyage is not saved yet/));
  await openPanel('/readiness');
  await expectVisible(button('Save as a voyage'));
  await field('Sign-off Date').fill('27/12/2026');
  await button('Save as a voyage').click();
  await expectVisible(page.getByText('Sign-off date cannot be after today'));
  await field('Sign-off Date').fill('24/12/2026');
  await button('Save as a voyage').click();
  await expectVisible(verdict(/^Not ready to sail\s*Joining in/));
  await expectHidden(button('Sign off early'));
  await settle();
  expect(Object.values(await voyages(owner).read())).toMatchObject([
    { ...contract, ship: 'MT Contoh', signOff: '2026-12-24' },
  ]);
});
