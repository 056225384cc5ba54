import * as z from 'zod/mini';
import { personalItem } from '../session/personal-item';
import { policyItem } from '../settings/policy-item';
import { watchAll } from '../storage/areas';
import { deviceItem } from '../storage/places';
import type { Readable } from '../storage/stored-item';
import { planSchema } from './contract';
import { type ListProblem, parseEmployerList } from './employer-list';
import { GENERAL_GUIDE } from './general-guide';
import { planFromV1 } from './plan-v1';
import type { RequirementList } from './requirement';
import { mergePlans } from './succession';

export const planItem = personalItem('lasting', 'plan', {
  schema: planSchema,
  fallback: planSchema.parse({}),
  migrations: [planFromV1],
  backup: { part: 'contract', merge: mergePlans },
});

/** The list that was chosen on the options page, as JSON. A spreadsheet is turned into that first. */
export const listFileItem = deviceItem('device:required-documents', {
  schema: z.nullable(z.string()),
  fallback: null,
  backup: { part: 'preferences' },
});

export interface ListInUse {
  list: RequirementList;
  source: 'policy' | 'file' | 'guide';
  /** Why the policy's list is ignored. */
  problem: ListProblem | null;
}

export const listInUseItem: Readable<ListInUse> = {
  key: 'required-documents',
  watch: watchAll(policyItem.watch, listFileItem.watch),
  async read() {
    const [{ settings }, file] = await Promise.all([policyItem.read(), listFileItem.read()]);
    const byPolicy = settings.requiredDocuments === undefined ? null : parseEmployerList(settings.requiredDocuments);
    if (byPolicy?.list) return { list: byPolicy.list, source: 'policy', problem: null };
    const list = file === null ? undefined : parseEmployerList(file).list;
    const problem = byPolicy?.problem ?? null;
    return {
      list: { ...(list ?? GENERAL_GUIDE), isStandIn: problem !== null },
      source: list ? 'file' : 'guide',
      problem,
    };
  },
};
