import { useTexts } from '@/components/data/use-texts';
import { saveFile } from '@/components/files/save-file';
import { useOwner } from '@/components/session/use-owner';
import { showToast, toastFailure } from '@/components/ui/toast';
import { localDate } from '@/lib/dates/calendar-date';
import type { Standing } from '@/lib/documents/standing';
import { readableEntries } from '@/lib/session/personal-item';
import { useHolder } from './use-holder';

interface ListExports {
  saveCalendar(): Promise<void>;
  saveSpreadsheet(): Promise<void>;
}

/** Each format's library is loaded on first use. */
export function useListExports(documents: Standing[]): ListExports {
  const t = useTexts();
  const owner = useOwner();
  const { person, shared } = owner;
  const holder = useHolder();
  const fail = (error: unknown): void => toastFailure(t.exporting.failed, error, t);

  function save(file: File): void {
    saveFile(file);
    showToast('success', t.exporting.saved(file.name));
  }

  async function saveCalendar(): Promise<void> {
    const { calendarFile } = await import('@/lib/export/calendar');
    const file = calendarFile(documents, person, Date.now(), t);
    if (file) save(file);
    else showToast('info', t.exporting.calendar.empty);
  }

  async function saveSpreadsheet(): Promise<void> {
    const [{ spreadsheetFile }, { voyages }] = await Promise.all([
      import('@/lib/export/spreadsheet'),
      import('@/lib/sea-service/stored'),
    ]);
    const served = readableEntries(await voyages(owner).read());
    save(await spreadsheetFile(documents, served, { holder, shared, today: localDate(Date.now()) }, t));
  }

  return { saveCalendar: () => saveCalendar().catch(fail), saveSpreadsheet: () => saveSpreadsheet().catch(fail) };
}
