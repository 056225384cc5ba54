import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { ECDIS, STORE } from '../../steps/form';
import { link } from '../harness/link';
import { server } from '../harness/server';
import { seedSession, signIn } from '../harness/session';
import { openPanel } from '../harness/surfaces';
import { ringAlarm } from '../harness/worker';
import { expectCount, expectHidden, expectVisible } from '../steps/page';
import { button, field, fillForm, findRow, rowAction, unsent, unsentAction } from '../steps/shared';

/** The sample passport ends on 12 October 2027. */
const OPENS = '29 September 2027';

test('a renewal that is prepared early is scheduled with its date, can be corrected, and goes by itself', async () => {
  await seedSession();
  await openPanel();
  await rowAction('Imigrasi Jakarta', 'Prepare renewal');
  await expectVisible(page.getByText(`Renewal opens on ${OPENS}. You can fill it in now.`));
  await expectHidden(button(/Save as Draft|Submit for Review/));
  await fillForm({ number: 'X1', issued: '01/12/2026', expiry: '01/12/2036', file: ECDIS.file });
  await button('Send when renewal opens').click();
  await expect.element(unsent('Passport')).toHaveTextContent(`It will be sent by itself on ${OPENS}`);
  await expect.element(await findRow('Imigrasi Jakarta')).toHaveTextContent(`Scheduled for ${OPENS}`);

  await unsentAction('Passport', 'Edit');
  await field('Document Number').fill('X2');
  await button('Send when renewal opens').click();
  await expect.element(unsent('Passport')).toHaveTextContent('Scheduled');
  expect(link.requests(STORE)).toEqual([]);

  await ringAlarm('outbox');
  await expectCount(unsent('Scheduled'), 0);
  expect(link.requests(STORE).map(({ body }) => body)).toMatchObject([
    { number: 'X2', is_renewal: '1', status: 'requested' },
  ]);
});

test('a shared computer says that it cannot schedule a renewal, before anything is typed', async () => {
  const { id } = (await (await server.signIn()).row('Medical Care')).latest_document;
  await signIn({ shared: true });
  await openPanel(`/document/renewal/${id}`);
  await expectVisible(page.getByText('A shared computer cannot schedule a renewal.'));
  await expectHidden(page.getByRole('form'));
});
