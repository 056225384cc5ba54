// Version 1 did not note what the user saw when they waived a requirement, nor which document they needed.
import * as z from 'zod/mini';

const texts = z.catch(z.array(z.string()), []);
const storedSchema = z.looseObject({
  waived: texts,
  alsoNeeded: texts,
  marginMonths: z.catch(z.record(z.string(), z.number()), {}),
});

export function planFromV1(stored: unknown): unknown {
  const { waived, alsoNeeded, ...plan } = storedSchema.parse(stored);
  // It did note the sign-off day at the time, so a waiver for a contract that has moved since does not count.
  const waiver = { signOn: plan.signOn, signOff: plan.notNeededUntil, shortfall: null };
  return {
    ...plan,
    marginsChosenFor: Object.fromEntries(Object.keys(plan.marginMonths).map((id) => [id, plan.signOn])),
    waivers: Object.fromEntries(waived.map((key) => [key, waiver])),
    alsoNeeded: alsoNeeded.map((name) => ({ name, id: null })),
  };
}
