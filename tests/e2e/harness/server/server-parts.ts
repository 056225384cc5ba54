// The entry of the bundle. Import only its types.
export { getRequestListener } from '@hono/node-server';
export { createApp } from '../../../../server/app';
export { issueToken } from '../../../../server/auth/sessions';
export { decide } from '../../../../server/documents/review-queue';
export { openServices } from '../../../../server/services';
