import { setTimeout } from 'node:timers/promises';

export interface LinkSpeed {
  bitsPerSecond?: number;
  roundTripMs?: number;
}

/** One direction of a slow link, which every connection has to share. */
export class Link {
  speed: LinkSpeed = {};
  private busyUntil = 0;

  /** Takes as long as the bytes would, in quarter-second slices, so that a long answer trickles in. */
  async *carry(bytes: Buffer, signal: AbortSignal) {
    await setTimeout((this.speed.roundTripMs ?? 0) / 2, undefined, { signal });
    let rest = bytes;
    while (rest.length > 0) {
      const bytesPerSecond = (this.speed.bitsPerSecond ?? Number.POSITIVE_INFINITY) / 8;
      const slice = rest.subarray(0, Math.ceil(bytesPerSecond / 4));
      const now = Date.now();
      this.busyUntil = Math.max(this.busyUntil, now) + (slice.length / bytesPerSecond) * 1000;
      await setTimeout(this.busyUntil - now, undefined, { signal });
      yield slice;
      rest = rest.subarray(slice.length);
    }
  }
}
