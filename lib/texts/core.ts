// The texts that the popup needs, so that it does not load every screen's.

import { app } from './en/app';
import { documents } from './en/documents';
import { failures } from './en/failures';
import { job } from './en/job';
import { outbox } from './en/outbox';
import { todo } from './en/todo';
import { verdictLines } from './en/verdict-lines';
import type { Language } from './languages';

const words = { app, documents, failures, job, outbox, todo, verdictLines };

export type CoreTexts = typeof words & { language: Language };

export const coreEnglish: CoreTexts = { language: 'en', ...words };

export async function loadCoreTexts(language: Language): Promise<CoreTexts> {
  return language === 'id' ? (await import('./id/core')).coreIndonesian : coreEnglish;
}
