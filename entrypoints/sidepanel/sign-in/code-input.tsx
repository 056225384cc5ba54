import { Button, Input, Stack } from '@mantine/core';
import { type ClipboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useSingleAction } from '@/components/data/use-single-action';
import { useTexts } from '@/components/data/use-texts';
import { AllowAccess } from '@/components/failure/allow-access';
import { showToast } from '@/components/ui/toast';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf, isTemporary } from '@/lib/failure/failure';
import { completesCode, isWholeCode, NO_DIGITS } from '@/lib/input/code-boxes';
import { findCode } from '@/lib/input/one-time-code';
import { askWorker } from '@/lib/messages/ask-worker';
import type { Texts } from '@/lib/texts/catalogue';
import { CodeBoxes } from './code-boxes';

function wasRefused(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.kind === 'refused' || (failure.status !== undefined && !isTemporary(failure));
}

function whyNotAccepted(error: unknown, t: Texts): string {
  return describeFailure(failureOf(error), t, wasRefused(error) ? t.signIn.wrongCode : t.signIn.verificationFailed);
}

export function CodeInput(): ReactNode {
  const t = useTexts();
  const boxes = useRef<{ focus(): void }>(null);
  const [digits, setDigits] = useState(NO_DIGITS);
  const code = digits.join('');
  const [slip, setSlip] = useState<string>();

  const check = useSingleAction(async (entered: string) => {
    setSlip(undefined);
    const id = showToast('loading', t.signIn.validating);
    try {
      showToast('success', (await askWorker('enterCode', { code: entered })) ?? t.signIn.welcome, { id });
    } catch (error) {
      showToast('error', whyNotAccepted(error, t), { id });
      // After a failed link the code may still be good, so only a refused one is cleared.
      if (wasRefused(error)) setDigits(NO_DIGITS);
      throw error;
    }
  });

  const problem =
    slip ?? (check.error && (code === check.input || code === '') ? whyNotAccepted(check.error, t) : undefined);
  useEffect(() => {
    if (check.error) boxes.current?.focus();
  }, [check.error]);

  function enter(entered: string[], sends: boolean): void {
    setDigits(entered);
    setSlip(undefined);
    if (sends) check.run(entered.join(''));
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    if (check.running) return;
    const found = findCode(event.clipboardData.getData('text/plain'));
    if (found) enter([...found], true);
    else setSlip(t.signIn.noCodeInPaste);
  }

  return (
    <Stack
      component="form"
      gap="sm"
      onPaste={paste}
      onSubmit={(event) => {
        event.preventDefault();
        if (isWholeCode(digits)) check.run(code);
        else setSlip(t.signIn.missingCode);
      }}
    >
      <CodeBoxes
        ref={boxes}
        digits={digits}
        readOnly={check.running}
        invalid={problem !== undefined}
        onChange={(typed) => enter(typed, completesCode(digits, typed))}
      />
      {problem && <Input.Error role="alert">{problem}</Input.Error>}
      {problem && check.error && (
        <AllowAccess failure={failureOf(check.error)} onAllowed={() => enter(digits, isWholeCode(digits))} />
      )}
      <Button type="submit" loading={check.running}>
        {t.signIn.verify}
      </Button>
    </Stack>
  );
}
