// Both people are fictitious: "contoh" is Indonesian for "example".

export const CREW_WITH_DOCUMENTS = {
  id: 7001,
  user_id: 1,
  name: 'Budi Contoh Santoso',
  nip: 'C-001',
  seafarer_id: '6200000001',
  nik: '3171000000000001',
  email: 'budi@crew.example',
  phone: '+62 800 0000 0001',
};

const CREW_WITHOUT_DOCUMENTS = {
  id: 7002,
  user_id: 2,
  name: 'Contoh',
  nip: 'C-002',
  seafarer_id: '6200000002',
  nik: '3171000000000002',
  email: 'contoh@crew.example',
  phone: '+62 800 0000 0002',
};

export const SAMPLE_CREW = [CREW_WITH_DOCUMENTS, CREW_WITHOUT_DOCUMENTS];
