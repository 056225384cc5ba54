/** The contract's line: how long there is to go, and how far the documents have come. */
export const verdictLines = {
  joiningIn: (period: string): string => `Joining in ${period}`,
  joiningToday: 'Joining today',
  signingOffIn: (period: string): string => `Sign-off in ${period}`,
  signingOffToday: 'Sign-off today',
  progress: (count: number, total: number): string => `${count} of ${total} in order`,
  /** What keeps a full count from meaning that all is well, or qualifies it. */
  caveats: {
    'no-rank': 'choose your rank',
    'no-ship-type': 'choose ship type',
    'no-list': 'list unreadable',
    'nothing-to-check': 'nothing to check',
    toAnswer: (count: number): string => `${count} to answer`,
    onOwnWord: 'ready on your word',
    waived: (count: number): string => `ready, ${count} waived`,
  },
};
