import { expect, test } from 'vitest';
import { actionsFor } from '@/lib/documents/actions';
import { TODAY } from '../harness/clock';
import { inDays, standing, version } from '../harness/documents';

const NOTHING = { edit: false, renew: false, createAgain: false, renewalOpensOn: null };

test.each([
  ['an expired document', standing({ expiryDate: inDays(-1) }), { renew: true }],
  ['a document with 13 days left', standing({ expiryDate: inDays(13) }), { renew: true }],
  ['a document with 14 days left', standing({ expiryDate: inDays(14) }), { renewalOpensOn: inDays(1) }],
  ['a document with 100 days left', standing({ expiryDate: inDays(100) }), { renewalOpensOn: inDays(87) }],
  [
    'a document on a server that is a day behind',
    standing({ expiryDate: inDays(13), expiryStatus: 'oneMonth' }),
    { renewalOpensOn: inDays(1) },
  ],
  ['a permanent document', standing({ expiryDate: null, expiryStatus: 'permanent' }), {}],
  ['a draft', standing({ verification: 'draft', expiryDate: inDays(-1) }), { edit: true }],
  ['a waiting renewal', standing({ verification: 'waiting' }, version({ expiryDate: inDays(-1) })), {}],
  ['a rejected renewal', standing({ verification: 'rejected' }, version()), { renew: true }],
  ['a rejected first version', standing({ verification: 'rejected' }), { createAgain: true }],
  [
    'a rejected first version near expiry',
    standing({ verification: 'rejected', expiryDate: inDays(3) }),
    { createAgain: true, renew: true },
  ],
  ['an unknown status', standing({ verification: 'On hold', expiryDate: inDays(-1) }), {}],
])('%s offers the right actions', (_, document, actions) => {
  expect(actionsFor(document, TODAY)).toEqual({ ...NOTHING, ...actions });
});
