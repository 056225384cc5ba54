import { z } from 'zod';
import { invalid } from './answers';

// Field rules in Laravel's manner and words: text is trimmed, and blank counts as missing.

function blankToNull(value: unknown): unknown {
  return typeof value === 'string' ? value.trim() || null : (value ?? null);
}

export function required<T>(label: string, rule: z.ZodType<T>, condition = ''): z.ZodType<T> {
  return z.preprocess((input, context) => {
    const value = blankToNull(input);
    if (value === null) context.addIssue(`The ${label} field is required${condition && ` when ${condition}`}.`);
    return value;
  }, rule);
}

export function optional<T>(rule: z.ZodType<T>): z.ZodType<T | null> {
  return z.preprocess(blankToNull, rule.nullable());
}

export function text(label: string): z.ZodString {
  return z.string(`The ${label} must be a string.`);
}

export function integer(label: string): z.ZodType<number> {
  return text(label).regex(/^\d+$/, `The ${label} must be an integer.`).transform(Number);
}

export function knownId(label: string, known: ReadonlyMap<number, unknown>): z.ZodType<number> {
  return integer(label).refine((id) => known.has(id), `The selected ${label} is invalid.`);
}

export function flag(label: string): z.ZodType<0 | 1> {
  return z.enum(['0', '1'], `The ${label} field must be true or false.`).transform((value) => (value === '1' ? 1 : 0));
}

export function oneOf<const T extends string>(label: string, values: T[]): z.ZodType<T> {
  return z.literal(values, `The selected ${label} is invalid.`);
}

/** `otherProblems` come from checks outside the schema, so that one answer names every bad field. */
export function validate<T>(
  schema: z.ZodType<T>,
  body: Record<string, unknown>,
  otherProblems: Record<string, string[]> = {},
): T {
  const result = schema.safeParse(body);
  const others = Object.entries(otherProblems).filter(([, problems]) => problems.length > 0);
  if (result.success && others.length === 0) return result.data;
  throw invalid({ ...(result.error && z.flattenError(result.error).fieldErrors), ...Object.fromEntries(others) });
}
