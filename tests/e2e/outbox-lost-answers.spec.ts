import { CREW_WITHOUT_DOCUMENTS } from '../server/crew';
import { unsent, unsentButtons } from '../steps/dashboard';
import { STORE } from '../steps/form';
import { expect, test } from './harness/fixtures';
import { answer, cutUpload, dropAnswer, replaceAnswer } from './harness/proxy/faults';
import { expectOneRightCopy, queue, saveOf, scanned } from './steps/outbox';
import { skipWaitsUntil } from './steps/outbox-waits';
import { signedInTab } from './steps/session';

const GATEWAY_TIMEOUT = { status: 504, body: '<h1>504 Gateway Time-out</h1>' };

test('a save with no clear answer ends as one copy, and is sent again only if it was lost', async ({
  extension,
  server,
  faultProxy,
}) => {
  const cases = [
    { what: 'cut in mid-upload', scan: scanned('ECDIS', 'CUT-1', 200_000), fault: cutUpload(), sends: 2 },
    {
      what: 'a 502 page with nothing saved',
      scan: scanned('Schengen Visa', 'GATE-2'),
      fault: answer({ status: 502, body: '<h1>502 Bad Gateway</h1>' }),
      sends: 2,
    },
    {
      what: 'a 500 with nothing saved',
      scan: scanned('Flag State Endorsement', 'ERROR-3'),
      fault: answer({ status: 500, body: { message: 'Server Error' } }),
      sends: 2,
    },
    {
      what: "a captive portal's page",
      scan: scanned('Advanced Oil Tanker (AOT)', 'PORTAL-4'),
      fault: answer({ status: 200, body: '<html><h1>Sign in to the Wi-Fi</h1></html>' }),
      sends: 2,
    },
    {
      what: "a captive portal's redirect",
      scan: scanned('Advanced Chemical Tanker (ACT)', 'PORTAL-5'),
      fault: answer({ status: 302, headers: { location: '/portal' } }),
      sends: 2,
    },
    {
      what: 'saved, but the answer is dropped',
      scan: scanned('Designated Security Duties (SDSD)', 'DROP-6'),
      fault: dropAnswer(),
      sends: 1,
    },
    {
      what: 'saved, then a 504 page',
      scan: scanned('Engine Room Resource Management (ERM)', 'LATE-7'),
      fault: replaceAnswer(GATEWAY_TIMEOUT),
      sends: 1,
    },
    {
      what: 'saved, then a 504 page, with no number to know it by',
      scan: scanned('Company Medical Check-up', undefined),
      fault: replaceAnswer(GATEWAY_TIMEOUT),
      sends: 1,
    },
  ];
  const api = await server.signIn(CREW_WITHOUT_DOCUMENTS);
  const page = await signedInTab(extension, server, { crew: CREW_WITHOUT_DOCUMENTS });

  for (const { what, scan, fault } of cases) {
    await test.step(`send: ${what}`, async () => {
      faultProxy.once(saveOf(scan), fault);
      await queue(page, scan);
      await expect(unsent(page, scan.document)).toContainText('we check before sending it again');
      await expect(await unsentButtons(page, scan.document)).toHaveText(['Discard']);
    });
  }
  await skipWaitsUntil(extension, async () => expect(await unsent(page).count()).toBe(0));

  for (const { what, scan, sends } of cases) {
    await test.step(`outcome: ${what}`, async () => {
      await expectOneRightCopy(api, scan);
      expect(faultProxy.requests(saveOf(scan))).toHaveLength(sends);
    });
  }
  expect(faultProxy.requests(/portal/), 'the redirect is not followed').toEqual([]);
});

test('a save whose answer is lost is not repeated over idle connections', async ({ extension, server, faultProxy }) => {
  const scan = scanned('Company Medical Check-up', undefined);
  faultProxy.keepAlive = true;
  faultProxy.always(STORE, dropAnswer());
  const page = await signedInTab(extension, server, { crew: CREW_WITHOUT_DOCUMENTS });
  await queue(page, scan);
  await skipWaitsUntil(extension, async () => expect(await unsent(page).count()).toBe(0));
  expect(faultProxy.requests(/^POST/).map(({ path }) => path)).toEqual(['/api/cdss/store']);
  await expectOneRightCopy(await server.signIn(CREW_WITHOUT_DOCUMENTS), scan);
});
