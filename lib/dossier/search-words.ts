// What crew type when they look for a sort of document, or for a status. Each row's words stand for one another.
import { plainWords } from '../pick-lists/kinds';

const SAME_MEANING = [
  'vaccination,vaccine,vaksinasi,imunisasi,immunization,immunisation',
  'medical,medis,kesehatan',
  'travel,perjalanan',
  'identity,identitas',
  'certificate,sertifikat,sertipikat',
  'proficiency,keterampilan,ketrampilan',
  'competency,kompetensi,keahlian',
  'licence,license,lisensi',
  'expired,kedaluwarsa,kadaluarsa,kadaluwarsa,kedaluarsa,daluwarsa,daluarsa,mati,habis',
  'less than,expiring,hampir,segera',
  'active,aktif,aktip,valid,berlaku',
  'permanent,permanen,seumur hidup,lifetime',
  'rejected,ditolak,tolak',
  'draft,draf,konsep',
  'waiting,menunggu,tunggu,diproses,proses',
  'put away,disisihkan,sisihkan',
].map((row) => row.split(','));

/** The other ways to say the words of this text. */
export function wordsLike(text: string): string[] {
  const words = ` ${plainWords(text)} `;
  return SAME_MEANING.filter((row) => row.some((word) => words.includes(` ${word} `))).flat();
}
