import type { Context } from 'hono';
import { z } from 'zod';
import { oneOf, required, text, validate } from '../http/fields';

export interface Identity {
  idType: 'nip' | 'seafarer_id';
  id: string;
}

const jsonObject = z.record(z.string(), z.unknown()).catch({});

/** `proof` is the NIK when a code is requested, and the code when it is entered. */
export async function readSignInForm(c: Context, proofField: 'nik' | 'otp'): Promise<Identity & { proof: string }> {
  // An unreadable body is answered like an empty one: with the fields it lacks.
  const body = jsonObject.parse(await c.req.json().catch(() => null));
  const idType = body.id_type === 'seafarer_id' ? 'seafarer_id' : 'nip';
  const idLabel = idType.replace('_', ' ');
  const schema = z.object({
    id_type: required('id type', oneOf('id type', ['nip', 'seafarer_id'])),
    employee_type: required('employee type', oneOf('employee type', ['sea'])),
    [idType]: required(idLabel, text(idLabel), `id type is ${idType}`),
    [proofField]: required(proofField, text(proofField)),
  });
  const form = validate(schema, body);
  return { idType, id: String(form[idType]), proof: String(form[proofField]) };
}
