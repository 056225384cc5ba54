// What a rank means, as crew write it.
import { plainWords, rowFor, type WordTable } from '../pick-lists/kinds';
import { RANKS, type Rank, usualGradeOf } from '../readiness/job';

/** Without spaces or punctuation. The whole text has to match, since a "Junior Third Officer" may be a trainee. */
const OTHER_SPELLINGS: Record<Rank, string> = {
  master: 'captain,capt,nakhoda,nahkoda,kapten',
  chiefOfficer: 'co,coff,choff,chofficer,chiefoff,chiefmate,1stofficer,firstofficer,mualimi,mualim1',
  secondOfficer: '2o,2off,2ndoff,2ndofficer,2ndmate,secondmate,mualimii,mualim2',
  thirdOfficer: '3o,3off,3rdoff,3rdofficer,3rdmate,thirdmate,mualimiii,mualim3',
  chiefEngineer: 'ce,ceng,cheng,chengineer,chiefeng,kkm,kepalakamarmesin',
  secondEngineer: '2e,2eng,2ndeng,2ndengineer,masinisii,masinis2',
  thirdEngineer: '3e,3eng,3rdeng,3rdengineer,masinisiii,masinis3',
  fourthEngineer: '4e,4eng,4theng,4thengineer,masinisiv,masinis4',
  electroTechnicalOfficer: 'eto,perwiraelektro,perwiraelektroeto',
  bosun: 'boatswain,bsn,serang,serangbosun',
  ableSeaman: 'ab,ablebodiedseaman,jurumudi,jurumudiab',
  ordinarySeaman: 'os,kelasi,kelasios',
  oiler: 'juruminyak,juruminyakoiler',
  wiper: 'wpr',
  electroTechnicalRating: 'etr,ratingelektro,ratingelektroetr',
  cook: 'jurumasak,koki',
  messman: 'messboy,pelayan,pelayanmessman',
  cadet: 'kadet,taruna',
};

const RANK_BY_SPELLING = new Map(
  RANKS.flatMap((rank) =>
    [rank.toLowerCase(), ...OTHER_SPELLINGS[rank].split(',')].map((spelling) => [spelling, rank] as const),
  ),
);

export function rankIn(written: string): Rank | null {
  return RANK_BY_SPELLING.get(plainWords(written).replaceAll(' ', '')) ?? null;
}

export type Department = 'deck' | 'engine' | 'electrical';

/** What a rank is, as far as certificates care. An officer goes by the department. */
export type Role = Department | 'rating' | 'catering' | 'cadet';

const OTHER_ROLES: WordTable<Role> = [
  ['cadet', 'cadet,kadet,taruna,trainee,apprentice,prala,d c,e c'],
  ['catering', 'cook,masak,koki,chef,steward,stewardess,messman,messboy,pelayan,waiter'],
  [
    'rating',
    'rating,bosun,seaman,ab,os,deckhand,quartermaster,pumpman,fitter,welder,motorman,oiler,wiper,greaser,foreman,mandor,kelasi,juru',
  ],
];

/** Engineers whom `RANKS` lacks. */
const FIRST_ENGINEER = /^(masinis (i|1)|1 ?e|(1st|first) (assistant )?eng(ineer)?)$/;

/** Null where the words do not tell. */
export function roleOf(written: string): Role | null {
  const rank = rankIn(written);
  if (rank === 'electroTechnicalOfficer') return 'electrical';
  if (rank === 'cook' || rank === 'messman') return 'catering';
  if (rank) return usualGradeOf(rank)?.department ?? (rank === 'cadet' ? 'cadet' : 'rating');
  return FIRST_ENGINEER.test(plainWords(written)) ? 'engine' : (rowFor(OTHER_ROLES, written)?.[0] ?? null);
}
