// Everything that the badge and the glance are drawn from.
import type { CalendarDate } from '@/lib/dates/calendar-date';
import type { Counts } from '@/lib/documents/document';
import { countsOf, standingsOf } from '@/lib/documents/standing';
import { snapshotItem, syncFailureItem } from '@/lib/documents/stored';
import { dossierOf } from '@/lib/dossier/dossier';
import { putAwayItem } from '@/lib/dossier/stored';
import { savedForms } from '@/lib/form/stored';
import type { GlanceSources } from '@/lib/glance/glance';
import { countImporting } from '@/lib/import/listed';
import { importEntries } from '@/lib/import/stored';
import { deliveredItem, outbox } from '@/lib/outbox/stored';
import { pickListItems } from '@/lib/pick-lists/stored';
import { checkOf } from '@/lib/readiness/check';
import { contractOf, endedContract } from '@/lib/readiness/contract';
import { listInUseItem, planItem } from '@/lib/readiness/stored';
import { readableEntries } from '@/lib/session/personal-item';
import type { Owner } from '@/lib/session/session';
import { sessionEndItem, sessionItem } from '@/lib/session/stored';
import { renewalWindowItem } from '@/lib/settings/stored';
import { textsItem } from '@/lib/settings/texts-item';
import { type Watch, watchAll, watchPresence } from '@/lib/storage/areas';
import { newerDataSeen } from '@/lib/storage/stored-item';
import { tablePreferenceItems } from '@/lib/table/stored';
import { todoList } from '@/lib/todo/todo-list';

export type Overview = Omit<GlanceSources, 'counts' | 'until'> & { counts: Counts | null };

export async function readOverview(owner: Owner, today: CalendarDate): Promise<Overview> {
  const [snapshot, failure, entries, putAway, plan, preferences, { list }, renewalWindow] = await Promise.all([
    snapshotItem(owner).read(),
    syncFailureItem(owner).read(),
    outbox(owner).read(),
    putAwayItem(owner).read(),
    planItem(owner).read(),
    tablePreferenceItems.documents(owner).read(),
    listInUseItem.read(),
    renewalWindowItem.read(),
  ]);
  const [forms, imports, deliveries, types] = await Promise.all([
    savedForms(owner).read(),
    importEntries(owner).read(),
    deliveredItem(owner).read(),
    pickListItems.documentTypes(owner).read(),
  ]);
  // Neither an unsaved edit nor a kept file has a say in how a row looks.
  const onDevice = { items: readableEntries(entries), forms: [], kept: {}, putAway, renewalWindow };
  const documents = snapshot
    ? standingsOf(snapshot, today).map((document) => dossierOf(document, onDevice, today))
    : [];
  const contract = snapshot && contractOf(plan, today);
  const check = contract && checkOf({ documents, items: onDevice.items }, contract, list, today);
  const work = { outbox: entries, forms, importing: countImporting(imports, Object.keys(entries)), deliveries };
  const catalogue = types?.complete?.items ?? null;
  return {
    rows: todoList({ documents, ...work, check, catalogue, shared: owner.shared }, today),
    check,
    hasEnded: endedContract(plan, today) !== null,
    counts: snapshot && countsOf(snapshot, today),
    preferences,
    shared: owner.shared,
    hasFailed: failure !== null,
  };
}

export const watchOverview: Watch = watchAll(
  ...[sessionItem, sessionEndItem, textsItem, listInUseItem, renewalWindowItem, newerDataSeen].map(
    ({ watch }) => watch,
  ),
  ...[
    snapshotItem,
    syncFailureItem,
    outbox,
    deliveredItem,
    pickListItems.documentTypes,
    putAwayItem,
    planItem,
    tablePreferenceItems.documents,
  ].map(({ watchAnyone }) => watchAnyone),
  // A form is stored anew at every key, and an entry at every page that is read. A row shows little of either.
  watchPresence(savedForms.hasKey, ['name']),
  watchPresence(importEntries.hasKey, ['step']),
);
