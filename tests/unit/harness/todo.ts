import { todoList } from '@/lib/todo/todo-list';
import { TODAY } from './clock';
import { check } from './readiness';

const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]));

/** With a `plan` there is a contract. */
export function sourcesOf(documents, { items = [], forms = [], plan, ...more } = {}) {
  return {
    documents,
    outbox: byId(items),
    forms: byId(forms),
    importing: 0,
    deliveries: [],
    check: plan ? check(documents, plan, { items }) : null,
    catalogue: null,
    shared: false,
    ...more,
  };
}

export const rowsOf = (documents, more) => todoList(sourcesOf(documents, more), TODAY);
