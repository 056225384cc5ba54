import * as z from 'zod/mini';
import { transientItem } from '../storage/places';

/** A route that the popup asks the panel to show. */
export const panelRouteItem = transientItem('panel:route', z.object({ route: z.string(), windowId: z.number() }));
