export function voyage(signOn, signOff, changes = {}) {
  return {
    id: `${signOn}:${signOff}`,
    ship: 'MT Sinar Fajar',
    rank: 'secondOfficer',
    signOn,
    signOff,
    shipType: null,
    flag: null,
    imo: null,
    grossTonnage: null,
    enginePower: null,
    company: null,
    ...changes,
  };
}
