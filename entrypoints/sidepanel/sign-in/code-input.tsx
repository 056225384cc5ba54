import { Button, Input, PinInput, Stack } from '@mantine/core';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useSingleAction } from '@/components/data/use-single-action';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { showToast } from '@/components/ui/toast';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf, isTemporary } from '@/lib/failure/failure';
import { askWorker } from '@/lib/messages/ask-worker';
import type { Texts } from '@/lib/texts/catalogue';
import { CODE_LENGTH, findCode } from '@/lib/typing/one-time-code';

function wasRefused(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.kind === 'refused' || (failure.status !== undefined && !isTemporary(failure));
}

function whyNotAccepted(error: unknown, t: Texts): string {
  return describeFailure(failureOf(error), t, wasRefused(error) ? t.signIn.wrongCode : t.signIn.verificationFailed);
}

export function CodeInput(): ReactNode {
  const t = useTexts();
  const firstSlot = useRef<HTMLInputElement>(null);
  const [code, setCode] = useState('');
  const [slip, setSlip] = useState<string>();

  const check = useSingleAction(async (entered: string) => {
    setSlip(undefined);
    const id = showToast('loading', t.signIn.validating);
    try {
      showToast('success', (await askWorker('enterCode', { code: entered })) ?? t.signIn.welcome, { id });
    } catch (error) {
      showToast('error', whyNotAccepted(error, t), { id });
      // After a failed link the code may still be good, so only a refused one is cleared.
      if (wasRefused(error)) setCode('');
      throw error;
    }
  });

  const problem =
    slip ?? (check.error && (code === check.input || code === '') ? whyNotAccepted(check.error, t) : undefined);
  useEffect(() => {
    if (check.error) firstSlot.current?.focus();
  }, [check.error]);

  function enter(entered: string): void {
    setCode(entered);
    setSlip(undefined);
    if (entered.length === CODE_LENGTH) check.run(entered);
  }

  /** Typing over a whole code would otherwise spend one of the few tries on each digit. */
  function startAfresh({ key, target }: KeyboardEvent): void {
    if (target === firstSlot.current && /^\d$/.test(key) && code.length === CODE_LENGTH && !check.running) setCode('');
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (check.running) return;
    const found = findCode(event.clipboardData.getData('text/plain'));
    if (found) enter(found);
    else setSlip(t.signIn.noCodeInPaste);
  }

  return (
    <Stack
      component="form"
      gap="sm"
      onKeyDownCapture={startAfresh}
      onPasteCapture={paste}
      onSubmit={(event) => {
        event.preventDefault();
        if (code.length === CODE_LENGTH) check.run(code);
        else setSlip(t.signIn.missingCode);
      }}
    >
      <PinInput
        ref={firstSlot}
        aria-label={t.signIn.code}
        length={CODE_LENGTH}
        type="number"
        size="md"
        gap={4}
        mx="auto"
        placeholder=""
        autoFocus
        oneTimeCode={false}
        readOnly={check.running}
        error={problem !== undefined}
        getInputProps={(index) => ({ 'aria-label': t.signIn.digit(index + 1), inputMode: 'numeric' })}
        inputMode="text"
        value={code}
        onChange={enter}
      />
      {problem && <Input.Error role="alert">{problem}</Input.Error>}
      {problem && check.error && <AllowAccess failure={failureOf(check.error)} onAllowed={() => enter(code)} />}
      <Button type="submit" loading={check.running}>
        {t.signIn.verify}
      </Button>
    </Stack>
  );
}
