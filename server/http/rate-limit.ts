import type { Context, MiddlewareHandler } from 'hono';
import { Refusal } from './answers';

const WINDOW_MS = 60_000;

interface RateLimit {
  callsPerMinute: number;
  now: () => Date;
  callerOf: (c: Context) => string | Promise<string>;
}

/** Each caller's minute starts with their first call. */
export function rateLimit({ callsPerMinute, now, callerOf }: RateLimit): MiddlewareHandler {
  const windows = new Map<string, { endsAt: number; calls: number }>();

  return async (c, next) => {
    const caller = await callerOf(c);
    const time = now().getTime();
    const previous = windows.get(caller);
    const window = previous && time < previous.endsAt ? previous : { endsAt: time + WINDOW_MS, calls: 0 };
    window.calls += 1;
    windows.set(caller, window);

    c.header('X-RateLimit-Limit', String(callsPerMinute));
    c.header('X-RateLimit-Remaining', String(Math.max(0, callsPerMinute - window.calls)));
    if (window.calls > callsPerMinute) {
      c.header('Retry-After', String(Math.ceil((window.endsAt - time) / 1000)));
      c.header('X-RateLimit-Reset', String(Math.ceil(window.endsAt / 1000)));
      throw new Refusal(429, 'Too Many Attempts.');
    }
    await next();
  };
}
