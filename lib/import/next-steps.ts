interface Setup {
  rank: string | null;
  /** `isChosen` also holds for a user who has turned them down. */
  reminders: { isChosen: boolean; areOn: boolean };
  shared: boolean;
}

/** What is still worth setting. A shared computer signs out long before a reminder is due. */
export function stepsAfterImport({ rank, reminders, shared }: Setup): ('rank' | 'reminders')[] {
  const isDue = { rank: rank === null, reminders: !shared && !reminders.isChosen && !reminders.areOn };
  return (['rank', 'reminders'] as const).filter((step) => isDue[step]);
}
