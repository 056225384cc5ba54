import type { CalendarDate } from '../dates/calendar-date';
import { datedContract, type Plan } from '../readiness/contract';
import { nextContractOf } from '../readiness/succession';
import type { Stint } from './qualifying';

/** The service that the current and the next contract promise. It stays a plan until the user signs off. */
export function plannedService(plan: Plan, today: CalendarDate): Stint[] {
  return [datedContract(plan), nextContractOf(plan, today)].filter((contract) => contract !== null);
}
