import { personalDetailsItem } from '../cv/stored';
import { putAwayItem } from '../dossier/stored';
import { savedForms } from '../form/stored';
import { fileNameOf } from '../import/entry';
import { importEntries, importedFilesItem } from '../import/stored';
import { keepsFilesItem, keptFiles } from '../offline/stored';
import { nameOf } from '../outbox/item';
import { outbox } from '../outbox/stored';
import { listFileItem, planItem } from '../readiness/stored';
import { reminderChoicesItem } from '../reminders/stored';
import { voyages } from '../sea-service/stored';
import { languageItem, officeEmailItem, officeWhatsAppItem, renewalWindowItem } from '../settings/stored';
import { tablePreferenceItems } from '../table/stored';
import { type BackupItem, collection, setting, single } from './backup-item';

/** One id moves between these three, so only the worker may restore them. */
export const WORK_ITEMS = {
  items: collection(outbox, ({ work }) => nameOf(work)),
  forms: collection(savedForms, ({ name }) => name),
  entries: collection(importEntries, ({ origins: [first] }) => first && fileNameOf(first)),
};

/** Every item that says it is backed up. Old backups name them, so none may be renamed or dropped. */
export const BACKUP_ITEMS: BackupItem[] = [
  collection(voyages),
  single(personalDetailsItem),
  single(planItem),
  ...Object.values(WORK_ITEMS),
  single(importedFilesItem),
  collection(keptFiles, ({ documentId }, documents) => documents.find(({ id }) => id === documentId)?.name),
  single(keepsFilesItem),
  single(putAwayItem),
  single(reminderChoicesItem),
  ...Object.values(tablePreferenceItems).map(single),
  setting(languageItem),
  setting(renewalWindowItem),
  setting(officeEmailItem),
  setting(officeWhatsAppItem),
  setting(listFileItem),
];
