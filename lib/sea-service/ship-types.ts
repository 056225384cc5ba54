// What a ship's type means, as crew write it.
import { SHIP_TYPES, type ShipType, spelledLike } from '../readiness/job';

const INDONESIAN_NAMES: Record<ShipType, string> = {
  cargoShip: 'kapal kargo',
  oilTanker: 'tanker minyak',
  chemicalTanker: 'tanker kimia',
  gasCarrier: 'tanker gas',
  passengerShip: 'kapal penumpang',
  offshoreVessel: 'kapal lepas pantai',
};

/** Only by its own name. A "Bulk carrier" is a cargo ship, but an agent wants to read the narrower word. */
export function shipTypeNamed(written: string): ShipType | null {
  const inIndonesian = SHIP_TYPES.find((type) => spelledLike([INDONESIAN_NAMES[type]], written));
  return spelledLike(SHIP_TYPES, written) ?? inIndonesian ?? null;
}
