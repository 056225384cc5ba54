import { useEffect, useRef, useState } from 'react';
import type { Cv } from '@/lib/cv/cv';
import type { Exporter } from '@/lib/export/bundle';
import { makeCv } from '@/lib/export/make-cv';
import { failureOf } from '@/lib/failure/failure';
import { describeMissingFile } from '@/lib/offline/describe-missing-file';
import { CV_TEXTS } from '@/lib/texts/cv';
import { withConverter } from '@/lib/threads/converter';
import { useTexts } from '../data/use-texts';
import { loadFile } from '../files/load-file';
import { saveFile } from '../files/save-file';
import { useOwner } from '../session/use-owner';
import { showToast, toastFailure } from '../ui/toast';

interface SavingCv {
  step: 'idle' | 'fetching' | 'making';
  /** Drops any attempt that is under way. `photoId` is the version that holds the photo. */
  save(cv: Cv, photoId: string | null, exporter: Exporter): Promise<void>;
}

export function useSaveCv(onSaved: () => void): SavingCv {
  const t = useTexts();
  const words = CV_TEXTS[t.language];
  const owner = useOwner();
  const [step, setStep] = useState<SavingCv['step']>('idle');
  const running = useRef<AbortController>(null);
  // Also at sign-out, so that the file is never handed to the next person.
  useEffect(() => () => running.current?.abort(), []);

  async function save(cv: Cv, photoId: string | null, exporter: Exporter): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    let whyNoPhoto = words.unreadablePhoto;
    let photo: File | undefined;
    try {
      if (photoId) {
        setStep('fetching');
        photo = await loadFile(owner, photoId, signal).catch((error: unknown) => {
          const failure = failureOf(error);
          if (failure.kind === 'unauthorized' || failure.kind === 'signed-out') throw error;
          whyNoPhoto = describeMissingFile(failure, t);
          return undefined;
        });
        signal.throwIfAborted();
      }
      setStep('making');
      const { file, pageCount, hasPhoto } = await withConverter(signal, (converter) =>
        makeCv(cv, photo, exporter, converter),
      );
      signal.throwIfAborted();
      saveFile(file);
      const saved = t.exporting.saved(file.name);
      if (photoId && !hasPhoto) showToast('warning', saved, { description: `${words.lacksPhoto} ${whyNoPhoto}` });
      else showToast('success', saved, { description: words.pages(pageCount) });
      onSaved();
    } catch (error) {
      if (signal.aborted) return;
      toastFailure(t.exporting.failed, error, t);
      setStep('idle');
    }
  }

  return { step, save };
}
