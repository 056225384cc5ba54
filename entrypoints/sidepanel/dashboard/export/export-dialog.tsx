import { Button, Checkbox, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useCvSource } from '@/components/cv/use-cv-source';
import { useToday } from '@/components/data/use-clock';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/data/use-texts';
import { useOwner } from '@/components/session/use-owner';
import { Dialog } from '@/components/ui/dialog';
import dialogs from '@/components/ui/dialog.module.css';
import { cvContents, USUAL_OPTIONS } from '@/lib/cv/contents';
import type { Dossier } from '@/lib/dossier/dossier';
import type { ExportFormat } from '@/lib/export/bundle';
import { describeRank } from '@/lib/readiness/describe-check';
import { sessionItem } from '@/lib/session/stored';
import type { Language } from '@/lib/texts/languages';
import { ExportChoice } from './export-choice';
import { ExportLacks } from './export-lacks';
import { ExportOutcome } from './export-outcome';
import { ExportProgress } from './export-progress';
import { PdfFields } from './pdf-fields';
import { useChoice } from './use-choice';
import { useExport } from './use-export';

interface ExportDialogProps {
  format: ExportFormat;
  documents: Dossier[];
  onClose(): void;
}

export function ExportDialog({ format, documents, onClose }: ExportDialogProps): ReactNode {
  const t = useTexts();
  const choice = useChoice(documents);
  const user = useStored(sessionItem)?.identity?.user;
  const { shared } = useOwner();
  const today = useToday();
  const { state, start, chooseAgain } = useExport();
  // Agents abroad read English, whatever language the user works in.
  const [language, setLanguage] = useState<Language>('en');
  const [fields, setFields] = useState({ recipient: '', isForMail: true, startsWithCv: false });
  const cvSource = useCvSource();
  if (!choice || !user || !cvSource) return null;

  const { bundle, [format]: words } = t.exporting;
  const { rank, exportItems, chosen, lacks, choose } = choice;
  const { name: holder, phone, email } = user;

  const create = (): Promise<void> => {
    const { startsWithCv, ...options } = fields;
    const cv = startsWithCv
      ? { contents: cvContents(cvSource, USUAL_OPTIONS), photoId: cvSource.papers.photo?.id }
      : null;
    const pdf = format === 'pdf' ? { ...options, rank, phone, email, cv } : null;
    return start({ exportItems: chosen, holder, shared, today, language, pdf });
  };

  return (
    <Dialog
      opened
      title={words.title}
      bodyClass={dialogs.scrollingBody}
      // A stray click must not throw away what a slow link has brought.
      closeOnClickOutside={state.step === 'choosing'}
      onClose={state.step === 'working' ? chooseAgain : onClose}
    >
      {state.step === 'choosing' && (
        <>
          <ExportChoice
            intro={`${words.intro} ${rank ? bundle.forRank(describeRank(rank, t)) : bundle.noRank}`}
            exportItems={exportItems}
            chosen={chosen}
            keptIds={documents.flatMap(({ kept }) => kept)}
            today={today}
            onChoose={choose}
          >
            {format === 'pdf' && <PdfFields values={fields} onChange={setFields} />}
            <Checkbox
              label={words.inIndonesian}
              checked={language === 'id'}
              onChange={({ target }) => setLanguage(target.checked ? 'id' : 'en')}
            />
          </ExportChoice>
          <ExportLacks lacks={lacks} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t.app.cancel}
            </Button>
            <Button disabled={chosen.length === 0} onClick={create}>
              {words.create(chosen.length)}
            </Button>
          </Group>
        </>
      )}
      {state.step === 'working' && (
        <ExportProgress title={words.title} order={state.order} progress={state.progress} onCancel={chooseAgain} />
      )}
      {state.step === 'done' && (
        <ExportOutcome
          format={format}
          result={state.result}
          today={today}
          onRetry={() => start({ ...state.order, today })}
          onChooseAgain={chooseAgain}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
