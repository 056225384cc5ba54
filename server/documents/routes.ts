import { Hono } from 'hono';
import { requireSession, type SignedIn } from '../auth/sessions';
import { type CalendarDate, dateInJakarta } from '../calendar';
import { loadCatalogue } from '../catalogue/catalogue';
import { signFileUrl } from '../files/signed-url';
import { Refusal, succeed } from '../http/answers';
import type { Services } from '../services';
import { presentBlankForm, presentForm, presentHistoryRow, presentListRow, presentSavedVersion } from './present';
import { findOwnRecord, findOwnVersion, listLatestVersions, listVersions } from './queries';
import { sendToReviewer } from './review-queue';
import { countCards } from './status';
import { storeDocument } from './store';
import { readUpload } from './upload';

export function documentRoutes(services: Services): Hono<SignedIn> {
  const { db, now, signingKey } = services;
  const today = (): CalendarDate => dateInJakarta(now());
  const routes = new Hono<SignedIn>();
  routes.use(requireSession(db));

  routes.get('/get-document-list', async (c) => {
    const rows = await listLatestVersions(db, c.var.session.crew.id);
    const latestVersions = rows.map((row) => row.version);
    const catalogue = await loadCatalogue(db);
    const date = today();
    return succeed(c, {
      cardData: countCards(latestVersions, date),
      dataTableData: rows.map((row) => presentListRow(row, catalogue, date)),
    });
  });

  routes.get('/get-document-history', async (c) => {
    const record = await findOwnRecord(db, c.var.session.crew.id, c.req.query('id') ?? '');
    const versions = await listVersions(db, record.id);
    const catalogue = await loadCatalogue(db);
    return succeed(c, {
      histories: versions.map((version) => presentHistoryRow({ record, version }, catalogue, today())),
    });
  });

  routes.get('/get-document-url', async (c) => {
    const { version } = await findOwnVersion(db, c.var.session.crew.id, c.req.query('id') ?? '');
    return succeed(c, { url: signFileUrl(signingKey, new URL(c.req.url).origin, version.id, now()) });
  });

  routes.get('/get-document-form-data', async (c) => {
    const crewId = c.var.session.crew.id;
    const id = c.req.query('id');
    if (!id) return succeed(c, { formData: presentBlankForm(crewId) });
    const found = await findOwnVersion(db, crewId, id);
    return succeed(c, { formData: presentForm(found, await loadCatalogue(db), today()) });
  });

  routes.post('/send-to-reviewer/:id', async (c) => {
    const { version } = await findOwnVersion(db, c.var.session.crew.id, c.req.param('id'));
    if (await sendToReviewer(db, version.id, now())) return succeed(c, [], 'Document sent to reviewer.');
    return c.json({ success: false, message: 'Only draft documents can be sent to the reviewer.' });
  });

  routes.post('/store', async (c) => {
    const body = await c.req.parseBody().catch(() => {
      throw new Refusal(400, 'The form data could not be read.');
    });
    const upload = body.document_file instanceof File ? await readUpload(body.document_file) : undefined;
    const saved = await storeDocument(services, c.var.session.crew.id, { body, upload });
    return succeed(c, presentSavedVersion(saved, today()), 'Document saved successfully');
  });

  return routes;
}
