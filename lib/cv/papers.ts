// Which documents a CV lists, and by which version.
import type { CalendarDate } from '../dates/calendar-date';
import { expiryOf, type Version } from '../documents/document';
import type { Standing } from '../documents/standing';
import { isUnderWay, nameOf, numberOf, type OutboxItem } from '../outbox/item';
import { plainWords } from '../pick-lists/kinds';
import { isPrivate } from '../pick-lists/private-papers';
import { type DocumentGroup, groupOf } from './groups';
import { secretNumbersIn, withoutNik } from './nik';

export type Caveat = 'expired' | 'unverified' | 'unconfirmed';
export type Omission = 'private' | 'draft' | 'rejected' | 'unknown' | 'unsent';

const PHOTO_NAME =
  /^(?:(?:recent|crew|passport|size|pas) ?)*(?:photo|photograph|foto)(?: (?:\d|terbaru|berwarna|latar|background|white|red|blue).*)?$/;

export interface ListedPaper {
  name: string;
  group: DocumentGroup;
  version: Version;
  isPermanent: boolean;
  /** Empty for a document that is known to be valid. */
  caveats: Caveat[];
  /** Its number is or may be the NIK, and has been taken out of `version`. */
  hidesNumber: boolean;
}

export interface CvPapers {
  listed: ListedPaper[];
  leftOut: { name: string | null; reason: Omission }[];
  /** The version that holds the newest passport photo. */
  photo: Version | null;
  secrets: string[];
}

/** The version in force. With none, one that the office is still looking at, but never a draft or a rejected one. */
function versionOf({ inForce, latest }: Standing): Version | null {
  return inForce ?? (latest?.verification === 'waiting' ? latest : null);
}

function caveatsOf({ inForce, validity }: Standing, version: Version, today: CalendarDate): Caveat[] {
  if (inForce) return validity === 'expired' || validity === 'unconfirmed' ? [validity] : [];
  const expiry = expiryOf(version);
  return expiry && expiry < today ? ['expired', 'unverified'] : ['unverified'];
}

function omissionOf({ name, latest }: Standing): Omission {
  if (isPrivate(name ?? '')) return 'private';
  const verification = latest?.verification;
  return verification === 'draft' || verification === 'rejected' ? verification : 'unknown';
}

/** "Foto KTP" and "Photo of Passport" are scans of other papers. */
function isPhoto({ name }: Standing): boolean {
  return PHOTO_NAME.test(plainWords(name ?? ''));
}

export function cvPapersOf(documents: Standing[], today: CalendarDate, outbox: OutboxItem[] = []): CvPapers {
  const unsent = outbox.filter(isUnderWay).map(({ work }) => ({ name: nameOf(work), numbers: [numberOf(work)] }));
  const onFile = documents.map(({ name, inForce, latest }) => ({ name, numbers: [inForce?.number, latest?.number] }));
  const secrets = secretNumbersIn(
    [...onFile, ...unsent]
      .filter(({ name }) => isPrivate(name ?? ''))
      .flatMap(({ numbers }) => numbers.map((number) => number ?? '')),
  );
  const listed: ListedPaper[] = [];
  const leftOut: CvPapers['leftOut'] = [];
  for (const document of documents.filter((one) => !isPhoto(one))) {
    const { name, validity } = document;
    const version = versionOf(document);
    if (!version || !name || isPrivate(name)) {
      leftOut.push({ name, reason: omissionOf(document) });
      continue;
    }
    const group = groupOf(name);
    const number = version.number ?? '';
    const isCertificateNumber = group === 'competency' || group === 'training';
    const hidesNumber = withoutNik(number, secrets, { isCertificateNumber }) !== number;
    listed.push({
      name,
      group,
      version: hidesNumber ? { ...version, number: null } : version,
      isPermanent: validity === 'permanent' || version.expiryStatus === 'permanent',
      caveats: caveatsOf(document, version, today),
      hidesNumber,
    });
  }
  for (const name of new Set(unsent.map(({ name }) => name))) {
    if (!leftOut.some((named) => named.name === name))
      leftOut.push({ name, reason: isPrivate(name ?? '') ? 'private' : 'unsent' });
  }
  const photos = documents.filter(isPhoto).flatMap((document) => versionOf(document) ?? []);
  return { listed, leftOut, photo: photos.toSorted((a, b) => Number(b.id) - Number(a.id))[0] ?? null, secrets };
}
