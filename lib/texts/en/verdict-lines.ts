import { plural } from './plural';

/** The contract's line: how long there is to go, and how far the documents have come. */
export const verdictLines = {
  joiningIn: (period: string): string => `Joining in ${period}`,
  joiningToday: 'Joining today',
  daysToGo: (days: number): string => `On board, ${plural(days, 'day')} to go`,
  signingOffToday: 'Sign-off today',
  signedOff: { title: 'Have you signed off?', text: 'confirm the date' },
  onBoard: {
    endingEarly: (count: number): string => `${count} ${count === 1 ? 'ends' : 'end'} before then`,
    caveats: { onOwnWord: 'in order on your word', waived: (count: number): string => `in order, ${count} waived` },
  },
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
