import { ignoreFailure } from '@/lib/failure';
import type { MessageInput, MessageName, MessageResult } from '@/lib/message-table';
import type { Owner } from '@/lib/session';
import { checkHealth, getFormData } from './api/client';
import { downloadFile, fileUrl } from './files';
import { saveDocument, submitDraft } from './save-document';
import { enterCode, finishSignIn, requestCode } from './session/sign-in';
import { changeEndpoint, logOut } from './session/sign-out';
import { callAs, requireOwner } from './session/signed-in';
import { syncDocuments } from './sync/documents';
import { syncHistory } from './sync/histories';
import { syncOptions } from './sync/options';
import { syncDocumentsIfOld } from './sync/triggers';
import { refreshUserIfOld } from './sync/user';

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
  logOut,
  testEndpoint: ({ endpoint }) => checkHealth(endpoint),
  changeEndpoint: ({ endpoint }) => changeEndpoint(endpoint),
  openPanel: signedIn(async (owner) => {
    await Promise.all([refreshUserIfOld(owner).catch(ignoreFailure), syncDocumentsIfOld(owner)]);
  }),
  openPopup: signedIn(syncDocumentsIfOld),
  refreshDocuments: signedIn(async (owner) => {
    await syncDocuments(owner);
  }),
  viewHistory: signedIn(async (owner, { documentId }) => {
    await syncHistory(owner, documentId);
  }),
  viewFile: signedIn((owner, { versionId }) => fileUrl(owner, versionId)),
  downloadFile: signedIn((owner, { versionId, name }) => downloadFile(owner, versionId, name)),
  loadOptions: signedIn((owner, { list }) => syncOptions(owner, list)),
  openForm: signedIn((owner, { versionId }) => callAs(owner, (to) => getFormData(to, versionId))),
  saveDocument: signedIn((owner, { submission }) => saveDocument(owner, submission)),
  submitDraft: signedIn((owner, { versionId }) => submitDraft(owner, versionId)),
};
