import * as z from 'zod/mini';
import { transientItem } from '../storage/places';
import { PANEL_ROUTE_KEY } from './route-request-key';

/** A route that the popup asks the panel to show. */
export const panelRouteItem = transientItem(PANEL_ROUTE_KEY, z.object({ route: z.string(), windowId: z.number() }));
