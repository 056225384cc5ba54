import type { Texts } from './catalogue';
import { app } from './id/app';
import { attachment } from './id/attachment';
import { documents } from './id/documents';
import { endpoint } from './id/endpoint';
import { exporting } from './id/exporting';
import { failures } from './id/failures';
import { form } from './id/form';
import { importing } from './id/importing';
import { job } from './id/job';
import { office } from './id/office';
import { offline } from './id/offline';
import { outbox } from './id/outbox';
import { piles } from './id/piles';
import { prefill } from './id/prefill';
import { readiness } from './id/readiness';
import { reminders } from './id/reminders';
import { settings } from './id/settings';
import { signIn } from './id/sign-in';
import { table } from './id/table';
import { todo } from './id/todo';
import { verdictLines } from './id/verdict-lines';
import { viewer } from './id/viewer';

export const indonesian: Texts = {
  language: 'id',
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
