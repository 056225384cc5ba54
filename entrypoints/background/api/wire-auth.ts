import * as z from 'zod/mini';
import type { CrewId, User } from '@/lib/session/session';
import { message, optional, text } from './wire-values';

export function crewIdFields({ type, value }: CrewId): Record<string, string> {
  return type === 'personnel'
    ? { id_type: 'nip', nip: value, seafarer_id: '', employee_type: 'sea' }
    : { id_type: 'seafarer_id', nip: '', seafarer_id: value, employee_type: 'sea' };
}

export const messageAnswer = z.pipe(
  z.object({ message }),
  z.transform((body) => body.message),
);

export const tokenAnswer = z.pipe(
  z.object({ token: text, message, data: optional(z.object({ token: text })) }),
  z.transform((body) => ({ token: body.token ?? body.data?.token ?? null, message: body.message })),
);

export const userCrewIdAnswer = z.pipe(
  z.object({ data: z.object({ database_crew_id: text }) }),
  z.transform(({ data }) => data.database_crew_id),
);

export const userAnswer = z.pipe(
  z.object({ data: z.object({ name: text, full_name: text, email: text, phone: text, phone_number: text }) }),
  z.transform(
    ({ data }): User => ({
      name: data.name ?? data.full_name,
      email: data.email,
      phone: data.phone ?? data.phone_number,
    }),
  ),
);
