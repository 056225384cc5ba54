import { app } from './en/app';
import { attachment } from './en/attachment';
import { documents } from './en/documents';
import { endpoint } from './en/endpoint';
import { exporting } from './en/exporting';
import { failures } from './en/failures';
import { form } from './en/form';
import { importing } from './en/importing';
import { job } from './en/job';
import { office } from './en/office';
import { offline } from './en/offline';
import { outbox } from './en/outbox';
import { piles } from './en/piles';
import { prefill } from './en/prefill';
import { readiness } from './en/readiness';
import { reminders } from './en/reminders';
import { settings } from './en/settings';
import { signIn } from './en/sign-in';
import { table } from './en/table';
import { todo } from './en/todo';
import { verdictLines } from './en/verdict-lines';
import { viewer } from './en/viewer';
import type { Language } from './languages';

const words = {
  app,
  attachment,
  documents,
  endpoint,
  exporting,
  failures,
  form,
  importing,
  job,
  office,
  offline,
  outbox,
  piles,
  prefill,
  readiness,
  reminders,
  settings,
  signIn,
  table,
  todo,
  verdictLines,
  viewer,
};

/** English gives the shape, so a text that another language lacks fails the type check. */
export type Texts = typeof words & { language: Language };

export const en: Texts = { language: 'en', ...words };

export async function loadTexts(language: Language): Promise<Texts> {
  return language === 'id' ? (await import('./indonesian')).indonesian : en;
}
