// What a log out would remove, and what the user may choose to leave.
import { personalDetailsItem } from '../cv/stored';
import { savedForms } from '../form/stored';
import { countImporting } from '../import/listed';
import { importEntries } from '../import/stored';
import { keptFiles } from '../offline/stored';
import { hasArrived } from '../outbox/item';
import { outbox } from '../outbox/stored';
import { planItem } from '../readiness/stored';
import { voyages } from '../sea-service/stored';
import { readableEntries } from '../session/personal-item';
import type { Owner } from '../session/session';
import { newerDataSeen } from '../storage/stored-item';

export const WORK = ['unsent', 'scheduled', 'forms', 'importing', 'newerData'] as const;
export const RECORDS = ['voyages', 'details', 'contract'] as const;
export const HOLDINGS = [...WORK, ...RECORDS, 'kept'] as const;

/** How many there are of each. One that is left out counts as none. */
export type Holdings = Partial<Record<(typeof HOLDINGS)[number], number>>;

export interface AtStake {
  removed: Holdings;
  /** The records on the disk. A shared session has some only if the person once signed in here as on their own computer. */
  mayStay: Holdings;
}

export function hasAny(holdings: Holdings, kinds: readonly (keyof Holdings)[] = HOLDINGS): boolean {
  return kinds.some((kind) => holdings[kind]);
}

/** A contract that stays anyway is not worth a question of its own. */
export function needsQuestion({ removed, mayStay }: AtStake): boolean {
  return hasAny(removed) || hasAny(mayStay, ['voyages', 'details']);
}

export async function readAtStake(owner: Owner): Promise<AtStake> {
  const [work, inSession, mayStay] = await Promise.all([
    readWork(owner),
    owner.shared ? readRecords(owner) : {},
    readRecords({ ...owner, shared: false }),
  ]);
  return { removed: { ...work, ...inSession }, mayStay };
}

async function readWork(owner: Owner): Promise<Holdings> {
  const [items, forms, entries, kept] = await Promise.all([
    outbox(owner).read(),
    savedForms(owner).read(),
    importEntries(owner).read(),
    keptFiles(owner).read(),
  ]);
  const pending = readableEntries(items).filter((item) => !hasArrived(item));
  const scheduled = pending.filter(({ state, backedUpAs }) => (backedUpAs ?? state).step === 'held').length;
  return {
    unsent: pending.length - scheduled,
    scheduled,
    forms: readableEntries(forms).filter(({ id }) => !items[id]).length,
    importing: countImporting(entries, Object.keys(items)),
    kept: Object.keys(kept).length,
    newerData: Number(await newerDataSeen.read()),
  };
}

async function readRecords(owner: Owner): Promise<Holdings> {
  const [sailed, details, plan] = await Promise.all([
    voyages(owner).read(),
    personalDetailsItem(owner).read(),
    planItem(owner).read(),
  ]);
  return {
    voyages: Object.keys(sailed).length,
    details: Number(Object.values(details).some(Boolean)),
    contract: Number(Boolean(plan.signOn ?? plan.signOff)),
  };
}
