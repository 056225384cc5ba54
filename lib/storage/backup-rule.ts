/** What a backup says that it holds, in this order. `records` are the product's own notes, which it does not list. */
export const BACKUP_PARTS = [
  'voyages',
  'details',
  'contract',
  'outbox',
  'forms',
  'import',
  'kept',
  'preferences',
  'records',
] as const;
export type BackupPart = (typeof BACKUP_PARTS)[number];

export interface ItemRule<T> {
  part: BackupPart;
  /** For an item that is set here too. What is here must win any conflict. Without this, it stays whole as it is. */
  merge?(here: T, saved: T): T;
}

/** A collection's entry is restored unless its id is taken here. */
export interface EntryRule<T> {
  part: BackupPart;
  /** Finds a double that has another id. */
  isSame?(here: T, saved: T): boolean;
  /** How many entries the collection may hold. */
  most?: number;
  /** What the user made, if the entry also has fields that change by themselves. */
  content?(entry: T): unknown;
}

/** Every item that can reach the disk says whether it is backed up, so that none is forgotten. */
export interface Declares<Rule> {
  backup: Rule | false;
}

/** A `merge` that takes from the backup each field that is missing here. One that was cleared here stays so. */
export function fillGaps<T extends object>(here: T, saved: T): T {
  return { ...saved, ...here };
}
