// What a ship's type means, as crew write it.
import { plainWords, rowFor, type WordTable } from '../pick-lists/kinds';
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

export type Cargo = 'oil' | 'chemical' | 'gas';

const CARGO_WORDS: WordTable<Cargo> = [
  ['oil', 'oil,oiltanker,minyak,crude,product,products,vlcc,ulcc,aframax,suezmax'],
  ['chemical', 'chemical,chemicals,chemicaltanker,chem,kimia'],
  ['gas', 'gas,gascarrier,lpg,lng,vlgc,ethylene'],
];
const TANKER_WORDS: WordTable<true> = [[true, 'tanker,tangki']];
const DRY_WORDS: WordTable<true> = [
  [
    true,
    'cargo,cargoship,kargo,bulk,bulker,curah,container,kontainer,peti kemas,reefer,roro,ro ro,car,vehicle,log,cement,livestock,' +
      'passenger,passengership,penumpang,ferry,feri,cruise,yacht,offshore,offshorevessel,lepas pantai,ahts,aht,psv,osv,supply,' +
      'crew boat,tug,tugboat,tunda,dredger,keruk,fishing,ikan,survey,research,lct',
  ],
];
/** They hold oil, but whether they count as tankers is for the flag to say. */
const STORAGE_WORDS: WordTable<true> = [[true, 'barge,tongkang,fso,fpso,fsru,rig,palm,sawit,vegetable,edible']];
const SHIP_WORDS: WordTable<true> = [[true, 'carrier,ship,vessel,kapal,and,dan']];

/** An "Oil recovery vessel" or a "Gas platform" names a cargo, and does not carry it. */
function isTanker(shipType: string): boolean {
  const saysNoMore = plainWords(shipType)
    .split(' ')
    .every((word) => rowFor(CARGO_WORDS, word) ?? rowFor(SHIP_WORDS, word));
  return saysNoMore || rowFor(TANKER_WORDS, shipType) !== undefined;
}

/** What such a ship may have carried as a tanker: nothing if it is plainly none. Null where the words do not tell. */
export function cargoesOf(shipType: string | null): Cargo[] | null {
  if (shipType === null || rowFor(STORAGE_WORDS, shipType)) return null;
  const cargoes = CARGO_WORDS.filter((row) => rowFor([row], shipType)).map(([cargo]) => cargo);
  if (!rowFor(DRY_WORDS, shipType)) return cargoes.length > 0 && isTanker(shipType) ? cargoes : null;
  return cargoes.length > 0 || rowFor(TANKER_WORDS, shipType) ? null : [];
}
