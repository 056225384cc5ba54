import { PDFDocument } from '@cantoo/pdf-lib';
import { fileTypeFromBuffer } from 'file-type';
import { expect, test } from 'vitest';
import { expectSameAs, expectShapeOf } from './samples';
import { PDF, startServer } from './test-server';

test('a signed link serves the uploaded bytes inline, with no token', async () => {
  const server = await startServer();
  const budi = await server.signIn();
  const { id } = (await budi.store()).body.data;
  const answer = await budi.get(`/cdss/get-document-url?id=${id}`);
  expectShapeOf('document-url-200', answer);
  expect(answer.body.data.url).toMatch(/^http:\/\/cdss\.example\/files\/\d+\?expires=\d+&signature=[0-9a-f]{64}$/);
  const file = await server.app.request(answer.body.data.url);
  expect(file.headers.get('Content-Type')).toBe('application/pdf');
  expect(file.headers.get('Content-Disposition')).toMatch(/^inline/);
  expect(await file.text()).toBe(await PDF.text());
});

test('a link is refused once it is changed or five minutes old', async () => {
  const server = await startServer();
  const url = await (await server.signIn()).fileUrl(500001);
  async function expectRefused(link) {
    const response = await server.app.request(link);
    expectSameAs('signed-url-403-invalid-signature', { status: response.status, body: await response.json() });
  }
  await expectRefused(`${url}&download=1`);
  await expectRefused(url.replace('/500001', '/500002'));
  await expectRefused(url.replace('expires=1', 'expires=2'));
  await expectRefused(url.split('?')[0]);
  server.advanceSeconds(299);
  expect((await server.app.request(url)).status).toBe(200);
  server.advanceSeconds(1);
  await expectRefused(url);
});

test('an unknown id has no link', async () => {
  const budi = await (await startServer()).signIn();
  expectSameAs('document-url-404-not-found', await budi.get('/cdss/get-document-url?id=999999'));
  expect((await budi.get('/cdss/get-document-url?id=undefined')).status).toBe(404);
});

test('every sample document has a file of the type it asks for', async () => {
  const server = await startServer();
  const budi = await server.signIn();
  for (const row of (await budi.list()).dataTableData) {
    const bytes = await (await server.app.request(await budi.fileUrl(row.latest_document.id))).arrayBuffer();
    if (row.master_document.file_type === 'image') expect((await fileTypeFromBuffer(bytes)).mime).toBe('image/png');
    else expect((await PDFDocument.load(bytes)).getPageCount()).toBe(1);
  }
});
