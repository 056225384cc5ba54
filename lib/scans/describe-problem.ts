import { describeFailure } from '../failure/describe-failure';
import { FailureError } from '../failure/failure';
import type { Accepts } from '../pick-lists/pick-list';
import type { Texts } from '../texts/catalogue';
import { Refused } from './attach';
import { wrongTypeMessage } from './file-rules';

export function describeProblem(error: Error, accepts: Accepts, t: Texts): string {
  if (error instanceof FailureError) return describeFailure(error.failure, t);
  if (!(error instanceof Refused)) return t.attachment.unreadable;
  if (error.problem === 'wrong-type') return wrongTypeMessage(accepts, t);
  return error.problem === 'too-large' ? t.form.fileTooLarge : t.attachment.problems[error.problem](error.fileName);
}
