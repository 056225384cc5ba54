import type { CoreTexts } from '../core';
import { app } from './app';
import { documents } from './documents';
import { failures } from './failures';
import { job } from './job';
import { outbox } from './outbox';
import { todo } from './todo';
import { verdictLines } from './verdict-lines';

export const coreIndonesian: CoreTexts = { language: 'id', app, documents, failures, job, outbox, todo, verdictLines };
