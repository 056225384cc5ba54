import ICAL from 'ical.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MINUTE } from '@/lib/dates/durations';
import { calendarFile } from '@/lib/export/calendar';
import { type FetchedFile, type FileSource, gatherFiles } from '@/lib/export/gather-files';
import { pathGiver } from '@/lib/export/pack-paths';
import { type Failure, FailureError } from '@/lib/failure/failure';
import { en } from '@/lib/texts/catalogue';
import { NOW } from '../harness/clock';
import { inDays, standing } from '../harness/documents';

const PASSPORT = standing({ expiryDate: '2040-12-31' });

async function eventsFor(expiryDate: string) {
  const text = await calendarFile([standing({ expiryDate })], 'one', NOW, en)?.text();
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((component) => {
    const { uid, summary, startDate, endDate } = new ICAL.Event(component);
    const alarms = component.getAllSubcomponents('valarm').map((alarm) => `${alarm.getFirstPropertyValue('trigger')}`);
    return { uid, summary, start: `${startDate}`, end: `${endDate}`, alarms, text: `${component}` };
  });
}

test('each early warning is an event of its own, with one alarm on the morning before', async () => {
  expect(await eventsFor('2040-12-31')).toMatchObject([
    { summary: 'Passport expires in 90 days', start: '2040-10-02', end: '2040-10-03', alarms: ['-PT15H'] },
    { summary: 'Passport expires in 30 days', start: '2040-12-01', end: '2040-12-02', alarms: ['-PT15H'] },
    { summary: 'Passport expires in 7 days', start: '2040-12-24', end: '2040-12-25', alarms: ['-PT15H'] },
    { summary: 'Passport expires', start: '2040-12-31', end: '2041-01-01', alarms: ['-PT15H'] },
  ]);
});

test('a warning whose day has passed is left out', async () => {
  expect((await eventsFor(inDays(30))).map(({ start }) => start)).toEqual([inDays(0), inDays(23), inDays(30)]);
});

test('a renewal moves each event, and the expiry keeps the UID that calendars already hold', async () => {
  const uidsFor = async (expiry: string) => (await eventsFor(expiry)).map(({ uid }) => uid);
  const uids = await uidsFor('2040-12-31');
  expect(new Set(uids).size).toBe(4);
  expect(uids.at(-1)).toBe('1.one@crew-document-self-service');
  expect(await uidsFor('2045-06-30')).toEqual(uids);
});

test('an expiry on 31 December 9999 writes no later date', async () => {
  const expiry = (await eventsFor('9999-12-31')).at(-1);
  expect(expiry?.text.match(/^DT(START|END).*/gm)).toEqual(['DTSTART;VALUE=DATE:99991231']);
});

test('two people never share an event', async () => {
  const uidOf = async (person: string) => (await calendarFile([PASSPORT], person, 0, en)?.text())?.match(/UID:.+/)?.[0];
  expect(await uidOf('one')).not.toBe(await uidOf('other'));
});

test('a permanent document has no event, even with a stray date', () => {
  expect(calendarFile([standing({ expiryDate: '2040-12-31', expiryStatus: 'permanent' })], 'one', 0, en)).toBeNull();
});

test('paths differ in more than case, and a long name keeps its date', () => {
  const pathFor = pathGiver(['Index.xlsx'], en);
  const path = (category: string, name: string) => pathFor({ ...PASSPORT, category, name }, 'application/pdf');
  expect(path('Travel', 'Visa')).toBe('Travel/Visa - expires 2040-12-31.pdf');
  expect(path('TRAVEL', 'VISA')).toBe('Travel/VISA - expires 2040-12-31 (2).pdf');
  expect(path('index.xlsx', 'x'.repeat(200))).toBe(`index.xlsx (2)/${'x'.repeat(64)} - expires 2040-12-31.pdf`);
});

test('an unverified file says so in its name, and claims no date', () => {
  const waiting = { ...standing({ verification: 'waiting' }), category: 'Travel' };
  expect(pathGiver([], en)(waiting, 'image/jpeg')).toBe('Travel/Passport - Unverified.jpg');
});

describe('gathering files', () => {
  afterEach(() => vi.useRealTimers());

  const paced = (): Failure => ({ kind: 'rate-limited', retryAt: Date.now() + MINUTE });

  function gather(count: number, failureOfCall: (call: number) => Failure | null = () => null) {
    vi.useFakeTimers({ now: 0 });
    const times: number[] = [];
    const source: FileSource = {
      readKept: async () => null,
      download: async () => {
        const failure = failureOfCall(times.push(Date.now()));
        if (failure) throw new FailureError(failure);
        return { content: new Blob(), type: 'application/pdf' };
      },
    };
    const controller = new AbortController();
    const files = new Map<string, FetchedFile>();
    const ids = Array.from({ length: count }, (_, index) => String(index));
    const result = gatherFiles(ids, source, { files, signal: controller.signal, onProgress: () => {} });
    return { times, files, controller, result };
  }

  test("the worker's pacing is waited out, however often", async () => {
    const { times, files } = gather(1, (call) => (call < 6 ? paced() : null));
    await vi.runAllTimersAsync();
    expect([files.size, times.at(-1)]).toEqual([1, 5 * MINUTE]);
  });

  test('a rate limit is waited out, but not for ever', async () => {
    const { times, result } = gather(1, () => ({ kind: 'rate-limited', status: 429, retryAt: Date.now() + 7000 }));
    await vi.runAllTimersAsync();
    expect(times).toEqual([0, 7000, 14_000]);
    expect((await result).get('0')?.kind).toBe('rate-limited');
  });

  test('one lost call costs one file, and two in a row end the asking', async () => {
    const { times, files, result } = gather(9, (call) => (call === 2 ? null : { kind: 'timeout' }));
    expect((await result).size).toBe(8);
    expect([...files.keys()]).toEqual(['1']);
    expect(times).toHaveLength(4);
  });

  test('cancelling ends a wait, and nothing more is asked for', async () => {
    const { times, controller, result } = gather(60, (call) => (call > 50 ? paced() : null));
    await vi.advanceTimersByTimeAsync(1000);
    controller.abort();
    await expect(result).rejects.toThrow();
    await vi.runAllTimersAsync();
    expect(times).toHaveLength(51);
  });
});
