// A contract becomes a voyage.
import type { CalendarDate } from '../dates/calendar-date';
import type { Contract } from '../readiness/contract';
import { planItem } from '../readiness/stored';
import { closing } from '../readiness/succession';
import { readableEntries } from '../session/personal-item';
import type { Owner } from '../session/session';
import { withLock } from '../storage/locks';
import { saveVoyage, voyages } from './stored';
import { shipKey, type Voyage } from './voyage';
import { knownDetails } from './voyage-form';

/** The same in every window and on every computer, so that one contract cannot make two voyages. */
function voyageIdOf({ signOn, signOff }: Contract): string {
  return `contract-${signOn}-${signOff}`;
}

/** The contract's voyage, if it was saved before or entered by hand while on board. */
function voyageFor(contract: Contract, stay: Pick<Voyage, 'ship' | 'signOn'>, held: Voyage[]): Voyage | undefined {
  return (
    held.find(({ id }) => id === voyageIdOf(contract)) ??
    held.find(({ ship, signOn }) => signOn === stay.signOn && shipKey(ship) === shipKey(stay.ship))
  );
}

/** What is known of the voyage. One that was entered by hand keeps its details, and a sign-off that has passed. */
export function voyageToConfirm(
  contract: Contract,
  held: Voyage[],
  today: CalendarDate,
): Partial<Voyage> & Pick<Voyage, 'id'> {
  const { ship = '', rank, shipType, signOn } = contract;
  const entered = voyageFor(contract, { ship, signOn }, held);
  const { signOff } = entered ?? contract;
  const planned = { id: voyageIdOf(contract), ship, rank: rank ?? '', signOn, ...(shipType && { shipType }) };
  return { ...knownDetails(ship, held), ...planned, ...entered, signOff: signOff < today ? signOff : today };
}

/** The voyage is written first, so that a failure leaves the contract to be signed off again. */
export function signOff(owner: Owner, contract: Contract, voyage: Voyage): Promise<'saved' | 'changed' | 'too-many'> {
  return withLock('sign-off', async () => {
    const plan = await planItem(owner).read();
    if (closing(plan, contract) === plan) return 'changed';
    const id = voyageFor(contract, voyage, readableEntries(await voyages(owner).read()))?.id ?? voyageIdOf(contract);
    if ((await saveVoyage(owner, { ...voyage, id })) === 'too-many') return 'too-many';
    await planItem(owner).update((latest) => closing(latest, contract));
    return 'saved';
  });
}
