import ICAL from 'ical.js';
import { page } from 'vitest/browser';
import { savedBy } from './page';

export async function openExport(format: string, menu = 'Export') {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: format }).click();
}

export const exported = (format: string) => savedBy(() => openExport(format));

export async function readEvents(calendar: File) {
  return new ICAL.Component(ICAL.parse(await calendar.text())).getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, startDate, endDate } = new ICAL.Event(component);
    const alarms = component.getAllSubcomponents('valarm').map((alarm) => `${alarm.getFirstPropertyValue('trigger')}`);
    return { uid, sequence, summary, start: startDate.toString(), end: endDate.toString(), alarms };
  });
}
