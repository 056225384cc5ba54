/** Each must fit on one line of the popup. */
export const verdictLines = {
  joiningIn: (period: string): string => `Joining in ${period}`,
  joiningToday: 'Joining today',
  signingOffIn: (period: string): string => `Sign-off in ${period}`,
  signingOffToday: 'Sign-off today',
  progress: (count: number, total: number): string => `${count} of ${total} in order`,
  /** What keeps a full count from meaning that all is well, or qualifies it. */
  caveats: {
    'no-rank': 'choose your rank',
    'no-ship-type': 'choose the ship type',
    'no-list': "employer's list unreadable",
    'nothing-to-check': 'no documents to check',
    toAnswer: (count: number): string => `${count} to answer`,
    onOwnWord: (count: number): string => `ready, with ${count} on your word`,
    waived: (count: number): string => `ready, with ${count} waived`,
  },
  inOrder: (count: number, required: number): string => `Not ready to sail: ${count} of ${required} in order`,
  toRenew: (count: number): string => `Not ready to sail: ${count} to renew`,
  notVerified: (count: number): string => `Not ready to sail: ${count} not yet verified`,
  toAnswer: (count: number): string => `Not ready to sail: ${count} to answer`,
  'nothing-to-check': 'No documents to check',
  'no-rank': 'Documents on file last. Set rank',
  'no-ship-type': 'Ready to Sail needs the ship type',
  'no-list': "Employer's list is unreadable",
  readyOnOwnWord: (count: number): string => `Ready to sail, with ${count} on your word`,
  readyWithWaivers: (count: number): string => `Ready to sail, with ${count} waived`,
  ready: 'Ready to sail',
};
