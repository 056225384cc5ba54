import type { CalendarDate } from '../dates/calendar-date';
import { contractOf, type Plan } from '../readiness/contract';
import type { Stint } from './qualifying';

/** The service that the contract in Ready to Sail promises. */
export function plannedService(plan: Plan, today: CalendarDate): Stint[] {
  const contract = contractOf(plan, today);
  return contract ? [contract] : [];
}
