import type { Context } from 'hono';
import type { ClientErrorStatusCode } from 'hono/utils/http-status';

type FieldErrors = Partial<Record<string, string[]>>;

/** Thrown to end a request with a 4xx answer. */
export class Refusal extends Error {
  constructor(
    readonly status: ClientErrorStatusCode,
    message: string,
    readonly fieldErrors?: FieldErrors,
  ) {
    super(message);
  }
}

export function succeed(c: Context, data: object, message = 'OK'): Response {
  return c.json({ success: true, message, data });
}

export function forbidden(): Refusal {
  return new Refusal(403, 'This action is unauthorized.');
}

export function notFound(model: 'Document' | 'DocumentMap', id: string): Refusal {
  return new Refusal(404, `No query results for model [App\\Models\\${model}] ${id}`);
}

export function invalid(fieldErrors: FieldErrors): Refusal {
  return new Refusal(422, 'The given data was invalid.', fieldErrors);
}
