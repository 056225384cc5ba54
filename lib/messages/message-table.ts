import * as z from 'zod/mini';
import type { StoredFile } from '../files/stored-file';
import type { Twin } from '../form/life';
import { type SavedForm, savedFormSchema } from '../form/saved-form';
import type { ServerForm } from '../form/submission';
import { importEntrySchema } from '../import/entry';
import { outboxItemSchema, saveSchema, workSchema } from '../outbox/item';
import { PICK_LISTS } from '../pick-lists/pick-list';
import type { CheckResult } from '../server-check/result';
import { crewIdSchema, diskChoiceSchema } from '../session/session';
import { endpointSchema } from '../settings/endpoint';

const nothing = z.object({});
/** Names the sign-in that the page was showing, so that it can never act as the next person. */
const signedIn = z.object({ sessionId: z.string() });
const aboutVersion = z.extend(signedIn, { versionId: z.string() });
/** The page names a download, so that it can cancel it. */
const download = z.extend(aboutVersion, { downloadId: z.string() });
const aboutWork = z.extend(signedIn, { id: z.string() });

export const messageInputs = {
  requestCode: z.object({ crewId: crewIdSchema, nik: z.string(), shared: z.boolean(), returnTo: z.string() }),
  enterCode: z.object({ code: z.string() }),
  finishSignIn: nothing,
  chooseForDisk: z.extend(signedIn, { choice: diskChoiceSchema }),
  /** `forget` also removes what would have lasted: the voyages, personal details, contract and preferences. */
  logOut: z.object({ forget: z.optional(z.boolean()) }),
  testEndpoint: z.object({ endpoint: endpointSchema }),
  changeEndpoint: z.object({ endpoint: z.nullable(endpointSchema) }),
  checkServer: signedIn,
  openPanel: signedIn,
  openPopup: signedIn,
  refreshDocuments: signedIn,
  viewHistory: z.extend(signedIn, { documentId: z.string() }),
  viewFile: aboutVersion,
  downloadFile: download,
  downloadForPack: download,
  cancelDownload: z.extend(signedIn, { downloadId: z.string() }),
  loadPickList: z.extend(signedIn, { list: z.enum(PICK_LISTS) }),
  openForm: z.extend(signedIn, { versionId: z.nullable(z.string()) }),
  queueWork: z.extend(aboutWork, { work: workSchema }),
  queueImported: z.extend(signedIn, { saves: z.array(saveSchema) }),
  /** Fetches a list, which takes whatever has arrived out of the outbox. */
  lookForArrivals: signedIn,
  retryWork: aboutWork,
  reopenWork: aboutWork,
  /** Removes an outbox item or an unfinished form. */
  discardWork: aboutWork,
  /** Removes the form only, and leaves alone what another window has sent from it. */
  discardForm: aboutWork,
  /** Comes before a backup reads the unsent work, which another computer may then send. */
  noteBackup: signedIn,
  /** A backup's unsent work, whose files are already stored. */
  restoreWork: z.extend(signedIn, {
    items: z.array(outboxItemSchema),
    forms: z.array(savedFormSchema),
    entries: z.array(importEntrySchema),
  }),
  keepOffline: z.extend(signedIn, { documentIds: z.array(z.string()) }),
  cancelKeeping: signedIn,
  setKeeping: z.extend(signedIn, { keeps: z.boolean() }),
  noteInput: signedIn,
};

/** The server's own words for what happened, if it had any. */
type ServerMessage = string | null;

interface MessageResults {
  requestCode: ServerMessage;
  enterCode: ServerMessage;
  logOut: { confirmed: boolean; message: ServerMessage };
  checkServer: CheckResult;
  viewFile: string;
  downloadFile: StoredFile;
  downloadForPack: StoredFile;
  openForm: ServerForm;
  queueWork: 'queued' | Twin;
  queueImported: number;
  reopenWork: SavedForm | null;
  /** `notOnShared` counts the scheduled renewals that a shared computer had to leave out. */
  restoreWork: { added: { items: number; forms: number; entries: number }; notOnShared: number };
}

export type MessageName = keyof typeof messageInputs;
export type MessageInput<Name extends MessageName> = z.infer<(typeof messageInputs)[Name]>;
// biome-ignore lint/suspicious/noConfusingVoidType: it becomes a handler's return type
export type MessageResult<Name extends MessageName> = Name extends keyof MessageResults ? MessageResults[Name] : void;

export type Protocol = { [Name in MessageName]: (input: MessageInput<Name>) => MessageResult<Name> };
