// Which version a kept file is a copy of, and for how long.
import type { CrewDocument, Version } from '../documents/document';
import { versionInForce } from '../documents/in-force';
import type { StoredFile } from '../files/stored-file';
import type { KeptFile } from './stored';

export type KeptFiles = Record<string, KeptFile | null>;

export function entryIdOf(versionId: string): string {
  return `version:${versionId}`;
}

function draftDetails({ verification, number, issuedDate, expiryDate, issuer, place }: Version): string | undefined {
  return verification === 'draft' ? JSON.stringify([number, issuedDate, expiryDate, issuer, place]) : undefined;
}

export function copyFor(documentId: string, version: Version, file: StoredFile): KeptFile {
  return { documentId, versionId: version.id, ofDraft: draftDetails(version), file };
}

/** A draft that was changed or submitted on another computer may have another file by now. */
export function isCopyOf({ versionId, ofDraft }: KeptFile, version: Version): boolean {
  return versionId === version.id && (ofDraft === undefined || ofDraft === draftDetails(version));
}

export function copyOf(kept: KeptFiles, documentId: string, version: Version): KeptFile | null {
  return [kept[entryIdOf(version.id)], kept[documentId]].find((copy) => copy && isCopyOf(copy, version)) ?? null;
}

/** The version in force and the latest, which may be one. Every other is superseded. */
export function currentVersions(document: CrewDocument): Version[] {
  return [...new Set([versionInForce(document), document.latest])].filter((version) => version !== null);
}

/** Nobody is asked for a rejected renewal while there is a certificate in force. */
export function versionsToKeep(document: CrewDocument): Version[] {
  return currentVersions(document).filter(({ verification }, index) => index === 0 || verification !== 'rejected');
}

/** It takes evidence, since the file may not be had again for weeks: a row that is missing or unconfirmed is none. */
export function isSuperseded(copy: KeptFile, document: CrewDocument | undefined): boolean {
  if (!document?.latest) return false;
  const version = currentVersions(document).find(({ id }) => id === copy.versionId);
  if (version) return !isCopyOf(copy, version);
  return document.historyChecked && document.earlier !== 'unconfirmed';
}
