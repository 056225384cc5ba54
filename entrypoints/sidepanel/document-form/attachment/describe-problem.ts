import { FailureError } from '@/lib/failure';
import { wrongTypeMessage } from '@/lib/form/file-rules';
import type { Accepts } from '@/lib/options';
import type { Texts } from '@/lib/texts/catalogue';
import { describeFailure } from '@/lib/texts/describe-failure';
import { Refused } from './attach';

export function describeProblem(error: Error, accepts: Accepts, t: Texts): string {
  if (error instanceof FailureError) return describeFailure(error.failure, t);
  if (!(error instanceof Refused)) return t.attachment.unreadable;
  if (error.problem === 'wrong-type') return wrongTypeMessage(accepts, t);
  return error.problem === 'too-large' ? t.form.fileTooLarge : t.attachment.problems[error.problem](error.fileName);
}
