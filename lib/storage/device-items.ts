import * as z from 'zod/mini';
import { builtInEndpoint, endpointSchema } from '../endpoint';
import { codeRequestSchema, sessionSchema } from '../session';
import { deviceItem, signInItem, transientItem } from './places';
import { underPolicy } from './policy-item';

export const DEFAULT_ENDPOINT = builtInEndpoint(import.meta.env.WXT_API_ENDPOINT);

export const endpointItem = underPolicy(
  deviceItem('api:endpoint', {
    schema: endpointSchema,
    fallback: DEFAULT_ENDPOINT,
  }),
  ({ endpoint }) => endpoint,
);

export const sessionItem = signInItem('auth:user', sessionSchema);

/** Why the last session ended, when the user did not end it. */
export const sessionEndItem = deviceItem('auth:ended', {
  schema: z.nullable(z.enum(['expired', 'idle'])),
  fallback: null,
});

/** Once someone has said so, the box starts ticked for the next person. */
export const sharedComputerItem = underPolicy(
  deviceItem('device:shared', { schema: z.boolean(), fallback: false }),
  ({ sharedComputer }) => sharedComputer,
);

export const codeRequestItem = transientItem('auth:code-request', codeRequestSchema);

/** A route that the popup asks the panel to show. */
export const panelRouteItem = transientItem('panel:route', z.object({ route: z.string(), windowId: z.number() }));
