import { expect, test } from 'vitest';
import { expectShapeOf } from './samples';
import { startServer } from './test-server';

test.each([
  ['/crew-management/master/document-categories', 'document-categories-200'],
  ['/crew-management/master/documents', 'master-documents-200'],
  ['/shimos/issuers', 'issuers-200-first-page'],
  ['/shimos/issuers?page=3', 'issuers-200-last-page'],
  ['/common/cities', 'cities-200-first-page'],
  ['/common/cities?page=3', 'cities-200-last-page'],
])('%s answers like the sample', async (path, sample) => {
  const budi = await (await startServer()).signIn();
  expectShapeOf(sample, await budi.get(path));
});

test.each([
  ['/shimos/issuers', 15],
  ['/common/cities', 100],
])('three pages of %s hold every entry once', async (path, perPage) => {
  const budi = await (await startServer()).signIn();
  const page = async (number) => (await budi.get(`${path}?page=${number}`)).body.data;
  const pages = await Promise.all([1, 2, 3].map(page));
  expect(pages[0].data).toHaveLength(perPage);
  expect(new Set(pages.flatMap(({ data }) => data.map(({ id }) => id))).size).toBe(pages[0].total);
  expect((await page(4)).data).toEqual([]);
  expect((await page('x')).current_page).toBe(1);
});
