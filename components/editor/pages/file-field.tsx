import { Input, VisuallyHidden } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { memo, type ReactNode, use, useEffect, useId, useRef, useState } from 'react';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import { type FormRules, keepsCurrentFile } from '@/lib/form/rules';
import type { DocumentType } from '@/lib/pick-lists/pick-list';
import { type Arrangement, type Attachment, countProblem } from '@/lib/scans/attachment';
import { compose } from '@/lib/scans/compose';
import { describeProblem } from '@/lib/scans/describe-problem';
import { DropAnywhere } from '../../ui/drop-anywhere';
import { DESCRIPTION_LAST, useField } from '../fields/use-field';
import { ReadingStatus } from '../ocr/reading-status';
import { ScanReaderContext } from '../ocr/scan-reader';
import { AttachedFile } from './attached-file';
import classes from './attachment.module.css';
import { Conversion, PausedConversion } from './conversion';
import { FileChooser } from './file-chooser';
import { UnsignDialog } from './unsign-dialog';
import { type OnEnd, type ScanTask, useAttaching } from './use-attaching';
import { useRemake } from './use-remake';
import { useWaitingFiles } from './use-waiting-files';

interface FileFieldProps {
  type: DocumentType | undefined;
  rules: FormRules;
  /** It then takes a drop anywhere, and its pages start folded. */
  standalone: boolean;
}

function adviceOnChoosing(type: DocumentType | undefined, rules: FormRules): string {
  const { attachment, prefill } = rules.t;
  if (!type || rules.mode !== 'edit') return prefill.startHere;
  return keepsCurrentFile(type, rules) ? attachment.keepsCurrent : attachment.replacesCurrent;
}

export const FileField = memo(function FileField({ type, rules, standalone }: FileFieldProps): ReactNode {
  const { t } = rules;
  const words = t.attachment;
  // Undefined while no file can be chosen. The field is then out of sight, but a conversion carries on.
  const accepts = type?.accepts ?? (rules.mode === 'create' ? 'any' : undefined);
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const { value, onChange, onBlur, error, ref } = useField('file');
  const reader = use(ScanReaderContext);
  const attaching = useAttaching(accepts ?? 'any', change);
  const [wanted, setWanted] = useState<Arrangement | null>(null);
  const waiting = useWaitingFiles(accepts !== undefined && !attaching.running, (task, onEnd) =>
    convert(withRefusalsSoFar(task), onEnd),
  );
  const arrangement = (attaching.running && wanted) || value;
  const converting = (attaching.running && wanted === null) || waiting.isDue;

  function change(attachment: Attachment | null): void {
    onChange(attachment);
    reader?.fileChanged();
  }

  /** A task that starts by itself must not wipe away what the one before had to say. */
  function withRefusalsSoFar(task: ScanTask): ScanTask {
    return async (tools) => {
      const { attachment, refusals } = await task(tools);
      return { attachment, refusals: [...attaching.refusals, ...refusals] };
    };
  }

  function convert(task: ScanTask, onEnd?: OnEnd): void {
    setWanted(null);
    attaching.run(task, onEnd);
  }

  function take(files: File[]): void {
    // A paste or a drop reaches even a form that is being saved.
    if (!card.current || card.current.closest('[inert]') || files.length === 0) return;
    card.current.scrollIntoView({ block: 'nearest' });
    // Clears what was said of the last choice.
    if (!attaching.running) attaching.cancel();
    waiting.add(files);
  }

  function arrange(next: Arrangement, byUser = false): void {
    const task: ScanTask = async (tools) => ({ attachment: await compose(next, tools), refusals: [] });
    setWanted(next);
    attaching.run(byUser ? task : withRefusalsSoFar(task));
  }

  function cancel(): void {
    attaching.cancel();
    waiting.drop();
  }

  function remove(): void {
    cancel();
    change(null);
    onBlur();
  }

  const isRemakeDue = useRemake(
    value,
    accepts,
    { running: attaching.running, converting, wanted: arrangement },
    arrange,
  );

  // The user may have gone on to the fields meanwhile.
  const isRefused = attaching.refusals.length > 0 || attaching.error !== null;
  useEffect(() => {
    if (isRefused) document.getElementById(`${id}-error`)?.scrollIntoView({ block: 'nearest' });
  }, [isRefused, id]);

  useWindowEvent('paste', ({ clipboardData }) => {
    // Spreadsheets put a picture of the cell beside its text, and then the text is what was meant.
    if (clipboardData?.getData('text/plain') && document.activeElement instanceof HTMLInputElement) return;
    take([...(clipboardData?.files ?? [])]);
  });

  if (!accepts) return null;
  const tooMany =
    arrangement &&
    countProblem(
      arrangement.pages.map(({ kind }) => kind),
      accepts,
    );
  // The rules judge the file as it is, and a photo may be about to become the PDF that they ask for.
  const isChanging = waiting.count > 0 || attaching.running || isRemakeDue;
  const refusals = new Set(attaching.refusals.map((refusal) => describeProblem(refusal, accepts, t)));
  const problem = attaching.error
    ? describeFailure(failureOf(attaching.error), t, words.notPrepared)
    : [...refusals].join('\n') || (tooMany ? words.limits[tooMany] : !isChanging && error);
  return (
    <Input.Wrapper
      id={id}
      label={<VisuallyHidden>{t.form.labels.file}</VisuallyHidden>}
      labelProps={{ display: 'block' }}
      description={!value && adviceOnChoosing(type, rules)}
      descriptionProps={{ mt: 4, px: 2 }}
      inputWrapperOrder={DESCRIPTION_LAST}
      error={problem}
      errorProps={{ role: 'alert', className: classes.problems, mt: 4 }}
    >
      <div ref={card} className={classes.card} data-attached={value !== null} data-problem={Boolean(problem)}>
        {value && (
          <div className={classes.file} inert={converting}>
            <AttachedFile
              attachment={value}
              arrangement={arrangement ?? value}
              accepts={accepts}
              startsOpen={!standalone}
              status={<ReadingStatus rules={rules} />}
              onArrange={(next) => arrange(next, true)}
              onConvert={convert}
              onRemove={remove}
            />
          </div>
        )}
        <FileChooser
          {...{ id, accepts, ref }}
          errorId={problem ? `${id}-error` : undefined}
          hasFile={value !== null}
          onChoose={take}
        />
        {converting && <Conversion progress={attaching.progress} onCancel={cancel} />}
        {!converting && waiting.count > 0 && (
          <PausedConversion count={waiting.count} onResume={waiting.resume} onCancel={cancel} />
        )}
      </div>
      {attaching.toUnsign && <UnsignDialog {...attaching.toUnsign} cancel={cancel} />}
      {standalone && <DropAnywhere label={words.dropNow} onDrop={({ files }) => take([...files])} />}
    </Input.Wrapper>
  );
});
