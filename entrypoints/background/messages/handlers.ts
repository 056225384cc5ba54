import { logFailure } from '@/lib/diagnostics/note-failure';
import type { MessageInput, MessageName, MessageResult } from '@/lib/messages/message-table';
import type { Owner } from '@/lib/session/session';
import { checkHealth, getFormData } from '../api/client';
import { cancelDownload, downloadForPage, fileUrl } from '../offline/downloads';
import { cancelKeeping, keepOffline, setKeeping } from '../offline/keep-offline';
import { noteBackup, restoreWork } from '../outbox/backups';
import { discardForm, discardWork, lookForArrivals, queueWork, reopenWork, retryWork } from '../outbox/commands';
import { hurryOutbox } from '../outbox/drain';
import { queueImported } from '../outbox/imported';
import { checkServer } from '../server-check/check-server';
import { noteInput } from '../session/shared-computer';
import { chooseForDisk, enterCode, finishSignIn, requestCode } from '../session/sign-in';
import { changeEndpoint, logOut } from '../session/sign-out';
import { callAs, requireOwner } from '../session/signed-in';
import { syncDocuments } from '../sync/documents';
import { syncHistory } from '../sync/histories';
import { syncPickList } from '../sync/pick-lists';
import { syncDocumentsIfOld } from '../sync/triggers';
import { refreshUserIfOld } from '../sync/user';

export type Handlers = { [Name in MessageName]: (input: MessageInput<Name>) => Promise<MessageResult<Name>> };

function signedIn<Input extends { sessionId: string }, Result>(
  handle: (owner: Owner, input: Input) => Promise<Result>,
): (input: Input) => Promise<Result> {
  return async (input) => handle(await requireOwner(input.sessionId), input);
}

export const handlers: Handlers = {
  requestCode,
  enterCode: ({ code }) => enterCode(code),
  finishSignIn,
  chooseForDisk,
  logOut,
  testEndpoint: ({ endpoint }) => checkHealth(endpoint),
  changeEndpoint: ({ endpoint }) => changeEndpoint(endpoint),
  checkServer: signedIn(checkServer),
  openPanel: signedIn(async (owner) => {
    await Promise.all([refreshUserIfOld(owner).catch(logFailure), syncDocumentsIfOld(owner), hurryOutbox(owner)]);
  }),
  openPopup: signedIn(async (owner) => {
    await Promise.all([syncDocumentsIfOld(owner), hurryOutbox(owner)]);
  }),
  refreshDocuments: signedIn(async (owner) => {
    await syncDocuments(owner);
    await hurryOutbox(owner);
  }),
  viewHistory: signedIn(async (owner, { documentId }) => {
    await syncHistory(owner, documentId);
  }),
  viewFile: signedIn((owner, { versionId }) => fileUrl(owner, versionId)),
  downloadFile: signedIn((owner, download) => downloadForPage(owner, download)),
  downloadForPack: signedIn((owner, download) => downloadForPage(owner, download, true)),
  cancelDownload: signedIn(async (_owner, { downloadId }) => cancelDownload(downloadId)),
  loadPickList: signedIn((owner, { list }) => syncPickList(owner, list, 'awaited')),
  openForm: signedIn((owner, { versionId }) => callAs(owner, (to) => getFormData(to, versionId))),
  queueWork: signedIn((owner, { id, work }) => queueWork(owner, id, work)),
  queueImported: signedIn((owner, { saves }) => queueImported(owner, saves)),
  lookForArrivals: signedIn(lookForArrivals),
  retryWork: signedIn((owner, { id }) => retryWork(owner, id)),
  reopenWork: signedIn((owner, { id }) => reopenWork(owner, id)),
  discardWork: signedIn((owner, { id }) => discardWork(owner, id)),
  discardForm: signedIn((owner, { id }) => discardForm(owner, id)),
  noteBackup: signedIn(noteBackup),
  restoreWork: signedIn(restoreWork),
  keepOffline: signedIn((owner, { documentIds }) => keepOffline(owner, documentIds)),
  cancelKeeping: signedIn(cancelKeeping),
  setKeeping: signedIn((owner, { keeps }) => setKeeping(owner, keeps)),
  noteInput: ({ sessionId }) => noteInput(sessionId),
};
