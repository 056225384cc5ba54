// What a rank means, as crew write it.
import { plainWords, rowFor, type WordTable } from '../pick-lists/kinds';
import { RANKS, type Rank, usualGradeOf } from '../readiness/job';
import { RANK_SPELLINGS } from '../readiness/rank-spellings';

const RANK_BY_SPELLING = new Map(
  RANKS.flatMap((rank) =>
    [rank.toLowerCase(), ...RANK_SPELLINGS[rank].split(',')].map((spelling) => [spelling, rank] as const),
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
