// The real background worker, run in the test's own page.
import background from '@/entrypoints/background';
import { settle } from './activity';
import { setClock } from './device';
import { fakeBrowser } from './fake-browser';
import { withRemovableListeners } from './fake-event';

let removeListeners = () => {};

export function startWorker() {
  removeListeners();
  removeListeners = withRemovableListeners(background.main);
}

/** Moves the clock to the alarm's time, rings it, and waits for the work that it sets off. */
export async function ringAlarm(name: string) {
  await settle();
  const alarm = await fakeBrowser.alarms.get(name);
  if (!alarm) throw new Error(`No alarm named ${name} is set`);
  setClock(Math.max(alarm.scheduledTime, Date.now()));
  if (!alarm.periodInMinutes) await fakeBrowser.alarms.clear(name);
  fakeBrowser.alarms.onAlarm.trigger(alarm);
  await settle();
}
