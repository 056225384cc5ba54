import type { Context } from 'hono';
import { z } from 'zod';
import { oneOf, optional, required, text, validate } from '../http/fields';

const jsonObject = z.record(z.string(), z.unknown()).catch({});

export interface SignInForm {
  idType: 'nip' | 'seafarer_id';
  id: string;
  /** The NIK when a code is requested, and the code when it is entered. */
  proof: string;
}

export async function readSignInForm(c: Context, proofField: 'nik' | 'otp'): Promise<SignInForm> {
  // An unreadable body is answered like an empty one: with the fields it lacks.
  const body = jsonObject.parse(await c.req.json().catch(() => null));
  const when = (field: string, isRequired: boolean, condition = ''): z.ZodType<string | null> => {
    const label = field.replace('_', ' ');
    return isRequired ? required(label, text(label), condition) : optional(text(label));
  };
  const form = validate(
    z.object({
      id_type: required('id type', oneOf('id type', ['nip', 'seafarer_id'])),
      employee_type: required('employee type', oneOf('employee type', ['sea'])),
      nip: when('nip', body.id_type === 'nip', 'id type is nip'),
      seafarer_id: when('seafarer_id', body.id_type === 'seafarer_id', 'id type is seafarer_id'),
      nik: when('nik', proofField === 'nik'),
      otp: when('otp', proofField === 'otp'),
    }),
    body,
  );
  return { idType: form.id_type, id: form[form.id_type] ?? '', proof: form[proofField] ?? '' };
}
