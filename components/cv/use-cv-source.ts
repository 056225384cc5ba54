import { useMemo } from 'react';
import type { CvSource } from '@/lib/cv/contents';
import type { PersonalDetails } from '@/lib/cv/details';
import { cvPapersOf } from '@/lib/cv/papers';
import { personalDetailsItem } from '@/lib/cv/stored';
import { withKnownDetails } from '@/lib/cv/typed-details';
import { snapshotItem } from '@/lib/documents/stored';
import { stillHeld } from '@/lib/dossier/put-away';
import { outbox } from '@/lib/outbox/stored';
import { planItem } from '@/lib/readiness/stored';
import { voyages } from '@/lib/sea-service/stored';
import { damagedIds, readableEntries } from '@/lib/session/personal-item';
import { sessionItem } from '@/lib/session/stored';
import { useToday } from '../data/use-clock';
import { usePreference } from '../data/use-preference';
import { useStored } from '../data/use-stored';
import { useDocuments } from '../documents/use-documents';
import { useOwner } from '../session/use-owner';

interface StoredCvSource extends CvSource {
  /** False until the list of documents has been fetched once. */
  hasList: boolean;
  isPhotoKept: boolean;
  damagedVoyages: number;
  changeDetails(change: PersonalDetails): void;
}

/** Null until everything has been read. */
export function useCvSource(): StoredCvSource | null {
  const owner = useOwner();
  const today = useToday();
  const user = useStored(sessionItem)?.identity?.user;
  const [typed, changeDetails] = usePreference(personalDetailsItem(owner));
  const plan = useStored(planItem(owner));
  const entries = useStored(voyages(owner));
  const snapshot = useStored(snapshotItem(owner));
  const documents = useDocuments();
  const items = useStored(outbox(owner));
  const papers = useMemo(
    () => cvPapersOf(stillHeld(documents ?? []), today, readableEntries(items ?? {})),
    [documents, today, items],
  );
  if (!user || !typed || !plan || !entries || !items || (!documents && snapshot !== null)) return null;

  const list = readableEntries(entries);
  return {
    details: withKnownDetails(typed, user, plan.rank, list),
    papers,
    voyages: list,
    today,
    hasList: documents !== undefined,
    isPhotoKept: (documents ?? []).some(({ kept }) => papers.photo && kept.includes(papers.photo.id)),
    damagedVoyages: damagedIds(entries).length,
    changeDetails,
  };
}
