import { type ReactNode, useState } from 'react';
import { useBlocker } from 'react-router';
import { useTexts } from '@/components/data/use-texts';
import { Dialog } from '@/components/ui/dialog';
import { lackingIn } from '@/lib/sea-service/import/columns';
import type { Pasted, Source } from '@/lib/sea-service/import/read-source';
import type { Answers } from '@/lib/sea-service/import/review';
import { VOYAGE_IMPORT_TEXTS } from '@/lib/texts/voyage-import';
import { ColumnsStep } from './columns-step';
import classes from './import-dialog.module.css';
import { ReviewStep } from './review-step';
import { SourceStep } from './source-step';

export function ImportVoyagesDialog({ onClose }: { onClose(): void }): ReactNode {
  const words = VOYAGE_IMPORT_TEXTS[useTexts().language];
  const [step, setStep] = useState<'source' | 'columns' | 'review'>('source');
  const [pasted, setPasted] = useState<Pasted>({ text: '', html: '' });
  const [source, setSource] = useState<Source | null>(null);
  const [answers, setAnswers] = useState<Answers>({});
  const back = (): void => setStep('source');

  // The browser's Back goes one step back, as Escape does.
  useBlocker(({ historyAction }) => {
    const isStepBack = historyAction === 'POP' && step !== 'source';
    if (isStepBack) back();
    return isStepBack;
  });

  function dismiss(): void {
    // Escape is then meant for the calendar.
    if (document.querySelector(`.${classes.body} button[aria-expanded="true"]`)) return;
    if (step === 'source') onClose();
    else back();
  }

  function start(read: Source): void {
    setSource(read);
    setAnswers({});
    setStep(read.score === 0 || lackingIn(read.columns).length > 0 ? 'columns' : 'review');
  }

  return (
    <Dialog
      opened
      title={words.title}
      size="lg"
      bodyClass={classes.body}
      // A stray click or Escape must not throw away the user's answers.
      closeOnClickOutside={false}
      onClose={dismiss}
    >
      {step === 'source' && (
        <SourceStep
          pasted={pasted}
          onChange={(changed) => {
            setPasted(changed);
            setSource(null);
          }}
          onRead={start}
          onResume={source && (() => setStep(source.score === 0 ? 'columns' : 'review'))}
          onClose={onClose}
        />
      )}
      {step === 'columns' && source && (
        <ColumnsStep
          grid={source}
          onChange={(columns) => setSource({ ...source, columns })}
          onBack={back}
          onNext={() => setStep('review')}
        />
      )}
      {step === 'review' && source && (
        <ReviewStep
          source={source}
          answers={answers}
          onAnswer={(number, answer) => setAnswers((all) => ({ ...all, [number]: { ...all[number], ...answer } }))}
          onChangeColumns={() => setStep('columns')}
          onBack={back}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
