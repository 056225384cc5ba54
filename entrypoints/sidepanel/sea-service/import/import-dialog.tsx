import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { Dialog } from '@/components/ui/dialog';
import dialogs from '@/components/ui/dialog.module.css';
import { lackingIn } from '@/lib/sea-service/import/columns';
import type { ImportProgress } from '@/lib/sea-service/import/progress';
import type { Source } from '@/lib/sea-service/import/read-source';
import type { Answer } from '@/lib/sea-service/import/review';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import { ColumnsStep } from './columns-step';
import { ReviewStep } from './review-step';
import { SourceStep } from './source-step';

interface ImportVoyagesDialogProps {
  progress: ImportProgress;
  onChange(change: (progress: ImportProgress) => ImportProgress): void;
  onClose(): void;
}

export function ImportVoyagesDialog({ progress, onChange, onClose }: ImportVoyagesDialogProps): ReactNode {
  const words = VOYAGE_IMPORT_TEXTS[useTexts().language];
  const { step, text, source, answers } = progress;
  const set = (change: Partial<ImportProgress>): void => onChange((before) => ({ ...before, ...change }));
  const setStep = (step: ImportProgress['step']): void => set({ step });
  const back = (): void => setStep('source');

  // The browser's Back goes one step back, as Escape does.
  useBlocker(({ historyAction }) => {
    const isStepBack = historyAction === 'POP' && step !== 'source';
    if (isStepBack) back();
    return isStepBack;
  });

  function start(read: Source): void {
    set({
      source: read,
      answers: {},
      step: read.score === 0 || lackingIn(read.columns).length > 0 ? 'columns' : 'review',
    });
  }

  function answerRow(number: number, answer: Answer): void {
    onChange(({ answers: all, ...rest }) => ({
      ...rest,
      answers: { ...all, [number]: { ...all[number], ...answer } },
    }));
  }

  return (
    <Dialog
      opened
      title={words.title}
      size="lg"
      bodyClass={dialogs.scrollingBody}
      // A stray click or Escape must not throw away the user's answers.
      closeOnClickOutside={false}
      onClose={step === 'source' ? onClose : back}
    >
      {step === 'source' && (
        <SourceStep
          text={text}
          onChange={(text) => set({ text, source: null })}
          onRead={start}
          onResume={source && (() => setStep(source.score === 0 ? 'columns' : 'review'))}
          onClose={onClose}
        />
      )}
      {step === 'columns' && source && (
        <ColumnsStep
          grid={source}
          onChange={(columns) => set({ source: { ...source, columns } })}
          onBack={back}
          onNext={() => setStep('review')}
        />
      )}
      {step === 'review' && source && (
        <ReviewStep
          source={source}
          answers={answers}
          onAnswer={answerRow}
          onChangeColumns={() => setStep('columns')}
          onBack={back}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
