import type { CalendarDate } from '../dates/calendar-date';
import type { Dossier, FormLink } from '../dossier/dossier';
import type { SavedForm } from '../form/saved-form';
import type { OutboxItem } from '../outbox/item';
import type { Finding } from '../readiness/finding';

/** In the order of the screen. */
export const TODO_GROUPS = ['toDo', 'withOffice', 'inOrder'] as const;
export type Group = (typeof TODO_GROUPS)[number];

export type UnsentWork =
  | { kind: 'item'; item: OutboxItem }
  | { kind: 'form'; form: SavedForm }
  | { kind: 'import'; count: number }
  | { kind: 'damaged'; id: string };

/** What a row is about. It has at least one of the three. */
export interface Subject {
  document: Dossier | null;
  finding: Finding | null;
  work: UnsentWork | null;
}

export interface Review {
  sentOn: CalendarDate;
  answerBy: CalendarDate;
}

/** Why a row is in its group. */
export type Reason =
  | { kind: 'stuck' | 'unfinished' | 'rejected' | 'draft' | 'expired' | 'due' }
  /** How the finding stands says the rest. */
  | { kind: 'contract'; finding: Finding }
  /** What is on its way runs out too soon itself, so it settles nothing. */
  | { kind: 'endsTooSoon'; on: CalendarDate }
  | { kind: 'unsent'; item: OutboxItem }
  /** `review` is known only for what this computer sent. */
  | { kind: 'waiting'; review: Review | null }
  /** Nothing is asked of anyone. The document's status says the rest. */
  | { kind: 'none' };

export type Command = 'retry' | 'askOffice' | 'open';

export type TodoAction =
  { kind: FormLink['action'] | 'prepare' | 'add' | 'continue' | 'answer'; route: string } | { kind: Command };

export interface TodoRow extends Subject {
  /** A document's row has its master record's id. */
  id: string;
  group: Group;
  reason: Reason;
  action: TodoAction | null;
  /** The day that it was worked out for. */
  today: CalendarDate;
}
