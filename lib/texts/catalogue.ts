import { app } from './en/app';
import { attachment } from './en/attachment';
import { documents } from './en/documents';
import { endpoint } from './en/endpoint';
import { failures } from './en/failures';
import { form } from './en/form';
import { offline } from './en/offline';
import { outbox } from './en/outbox';
import { signIn } from './en/sign-in';
import { table } from './en/table';

export const en = { app, attachment, documents, endpoint, failures, form, offline, outbox, signIn, table };

export type Texts = typeof en;
