import { Hono } from 'hono';
import { requireSession } from '../auth/sessions';
import { succeed } from '../http/answers';
import type { Services } from '../services';
import { loadCatalogue } from './catalogue';
import { paginate } from './paginate';
import { presentDocumentTypeWithCategory } from './present';

const ISSUERS_PER_PAGE = 15;
const CITIES_PER_PAGE = 100;

export function catalogueRoutes({ db }: Services): Hono {
  const routes = new Hono();
  const signedIn = requireSession(db);

  routes.get('/crew-management/master/document-categories', signedIn, async (c) => {
    const { categories } = await loadCatalogue(db);
    return succeed(c, [...categories.values()]);
  });

  routes.get('/crew-management/master/documents', signedIn, async (c) => {
    const catalogue = await loadCatalogue(db);
    const types = [...catalogue.documentTypes.values()].map((type) => presentDocumentTypeWithCategory(type, catalogue));
    return succeed(c, types);
  });

  routes.get('/shimos/issuers', signedIn, async (c) => {
    const { issuers } = await loadCatalogue(db);
    return succeed(c, paginate([...issuers.values()], ISSUERS_PER_PAGE, c.req.url));
  });

  routes.get('/common/cities', signedIn, async (c) => {
    const { cities } = await loadCatalogue(db);
    return succeed(c, paginate([...cities.values()], CITIES_PER_PAGE, c.req.url));
  });

  return routes;
}
