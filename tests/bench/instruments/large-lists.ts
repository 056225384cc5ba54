import assert from 'node:assert';
import { rewriteJson } from '../../e2e/harness/proxy/faults';
import { editRows } from '../../e2e/steps/document-list';

const FIRST_NEW_ID = 100_000;

/** Pads the list with copies of its verified rows, which need no history from the server. */
export function documentsNumbering(count: number) {
  return editRows((rows) => {
    const verified = rows.filter(({ latest_document }) => latest_document.verification_status === 'Verified');
    while (rows.length < count) {
      const model = verified[rows.length % verified.length];
      assert(model, 'The server lists no verified document');
      const id = FIRST_NEW_ID + rows.length;
      rows.push({
        id,
        master_document: { ...model.master_document, id, name: `${model.master_document.name} ${rows.length}` },
        latest_document: { ...model.latest_document, id, number: `BENCH-${id}` },
      });
    }
  });
}

interface CityPage {
  data: { data: { id: number; name: string }[]; last_page: number; next_page_url: string | null };
}

/** Makes the first page of cities the only one, and pads it with numbered copies. */
export function citiesNumbering(count: number) {
  return rewriteJson<CityPage>(({ data: page }) => {
    const names = page.data.map(({ name }) => name);
    page.data = Array.from({ length: count }, (_, index) => ({
      id: FIRST_NEW_ID + index,
      name: `${names[index % names.length]} ${index + 1}`,
    }));
    page.last_page = 1;
    page.next_page_url = null;
  });
}
