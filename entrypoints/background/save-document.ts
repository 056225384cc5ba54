import { ignoreFailure } from '@/lib/failure';
import type { Submission } from '@/lib/form/submission';
import type { Owner } from '@/lib/session';
import { readFile } from '@/lib/storage/file-store';
import { getFormData, sendToReviewer, store } from './api/client';
import { callAs } from './session/signed-in';
import { syncDocumentsAfterChange } from './sync/documents';

export async function saveDocument(owner: Owner, submission: Submission): Promise<void> {
  const form = await callAs(owner, (to) => getFormData(to, submission.versionId));
  const file = submission.file && (await readFile(owner, submission.file));
  await callAs(owner, (to) => store(to, submission, form, file));
  await syncDocumentsAfterChange(owner).catch(ignoreFailure);
}

export async function submitDraft(owner: Owner, versionId: string): Promise<void> {
  await callAs(owner, (to) => sendToReviewer(to, versionId));
  await syncDocumentsAfterChange(owner).catch(ignoreFailure);
}
