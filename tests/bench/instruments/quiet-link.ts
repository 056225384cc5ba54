import { setTimeout } from 'node:timers/promises';
import type { FaultProxy } from '../../e2e/harness/proxy/fault-proxy';

const QUIET_MS = 1500;

/** The absence of a request has no event to wait for. */
export async function untilQuiet(proxy: FaultProxy) {
  let seen: number;
  do {
    seen = proxy.requests().length;
    await setTimeout(QUIET_MS);
  } while (proxy.requests().length > seen);
}
