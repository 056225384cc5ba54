import * as z from 'zod/mini';
import { type Failure, FailureError, failureOf, failureSchema } from '../failure/failure';

/** What support may see of a failure. It leaves out the server's message, which can name a person or a document. */
export const failedCallSchema = z.extend(z.pick(failureSchema, { kind: true, status: true }), {
  /** Method and route, with no id or query. */
  call: z.optional(z.string()),
});
export type FailedCall = z.infer<typeof failedCallSchema>;

/** The call's name stays beside the failure, which is also stored with unsent work. */
export class CallError extends FailureError {
  readonly call: string;

  constructor(call: string, failure: Failure, options?: ErrorOptions) {
    super(failure, options);
    this.call = call;
  }
}

export function failedCallOf(error: unknown): FailedCall {
  const { kind, status } = failureOf(error);
  return { call: error instanceof CallError ? error.call : undefined, kind, status };
}
