import { en } from '@/lib/texts/catalogue';
import { contractMessage } from '@/lib/todo/contract-message';
import { contractRows } from '@/lib/todo/contract-rows';
import { todoList } from '@/lib/todo/todo-list';
import { TODAY } from './clock';
import { check } from './readiness';

const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]));

/** With a `plan` there is a contract. */
export function sourcesOf(documents, { items = [], forms = [], plan, list, ...more } = {}) {
  return {
    documents,
    outbox: byId(items),
    forms: byId(forms),
    importing: 0,
    deliveries: [],
    check: plan ? check(documents, plan, { items, list }) : null,
    catalogue: null,
    shared: false,
    ...more,
  };
}

export const rowsOf = (documents, more) => todoList(sourcesOf(documents, more), TODAY);

export const contractRowsOf = (documents, plan, more) => contractRows(sourcesOf(documents, { plan, ...more }), TODAY);

export function messageOf(documents, plan, more) {
  const sources = sourcesOf(documents, { plan, ...more });
  return contractMessage(contractRows(sources, TODAY), sources.check, { name: 'Contoh', shared: false }, en).text;
}
