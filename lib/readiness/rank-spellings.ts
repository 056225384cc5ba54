import type { Rank } from './job';

/** Without spaces or punctuation. The whole text has to match, since a "Junior Third Officer" may be a trainee. */
export const RANK_SPELLINGS: Record<Rank, string> = {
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
