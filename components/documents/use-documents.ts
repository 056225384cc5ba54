import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { standingsOf } from '@/lib/documents/standing';
import { snapshotItem } from '@/lib/documents/stored';
import { type Dossier, dossierOf } from '@/lib/dossier/dossier';
import { putAwayItem } from '@/lib/dossier/stored';
import { addressOf, type FormAddress, type SavedForm } from '@/lib/form/saved-form';
import { savedForms } from '@/lib/form/stored';
import { keptFiles } from '@/lib/offline/stored';
import { outbox } from '@/lib/outbox/stored';
import { readableEntries } from '@/lib/session/personal-item';
import { RENEWAL_WINDOWS } from '@/lib/settings/renewal-window';
import { renewalWindowItem } from '@/lib/settings/stored';
import { useToday } from '../data/use-clock';
import { storedQuery, useStored } from '../data/use-stored';
import { useOwner } from '../session/use-owner';

/** Only the addresses, or every key typed in a form would draw every document again. */
function addressesOf(forms: Record<string, SavedForm | null>): FormAddress[] {
  return readableEntries(forms).map(addressOf);
}

/** The dossier of each document as it stands today. Undefined until there is a snapshot. */
export function useDocuments(): Dossier[] | undefined {
  const owner = useOwner();
  const today = useToday();
  const snapshot = useStored(snapshotItem(owner));
  const items = useStored(outbox(owner));
  const forms = useQuery({ ...storedQuery(savedForms(owner)), select: addressesOf }).data;
  const kept = useStored(keptFiles(owner));
  const putAway = useStored(putAwayItem(owner));
  const renewalWindow = useStored(renewalWindowItem) ?? RENEWAL_WINDOWS[0];
  const standings = useMemo(() => (snapshot ? standingsOf(snapshot, today) : undefined), [snapshot, today]);
  return useMemo(() => {
    // Or a row that was put away would show for a moment.
    if (!putAway) return undefined;
    const onDevice = {
      items: readableEntries(items ?? {}),
      forms: forms ?? [],
      kept: kept ?? {},
      putAway,
      renewalWindow,
    };
    return standings?.map((document) => dossierOf(document, onDevice, today));
  }, [standings, items, forms, kept, putAway, renewalWindow, today]);
}
