import type { Card } from '../documents/document';

const withId = (path: string) => (id: string) => `${path}/${encodeURIComponent(id)}`;

export const ROUTES = {
  home: '/',
  dashboard: '/dashboard',
  filtered: (card: Card): string => `/?status=${card}`,
  needsYou: '/?status=needs-you',
  /** The dashboard, narrowed to one master record. */
  document: (id: string): string => `/?document=${encodeURIComponent(id)}`,
  import: '/import',
  readiness: '/readiness',
  nextContract: '/readiness?contract=next',
  /** Ready to Sail, with one finding's row open. */
  finding: (key: string): string => `/readiness?open=${encodeURIComponent(key)}`,
  seaService: '/sea-service',
  preferences: '/preferences',
  welcome: '/welcome',
  account: '/account',
  requestCode: '/otp/request',
  enterCode: '/otp/validation',
  endpoint: '/settings/endpoint',
  create: '/document/create',
  /** Takes the catalogue's id for the kind of document. */
  createOfType: (typeId: string): string => `/document/create?type=${encodeURIComponent(typeId)}`,
  createAgain: (versionId: string): string => `/document/create?from=${encodeURIComponent(versionId)}`,
  /** These two take the latest version's id. */
  edit: withId('/document/edit'),
  renew: withId('/document/renewal'),
  /** These two take the master record's id. */
  view: (id: string, versionId?: string): string =>
    withId('/document/view')(id) + (versionId ? `?version=${encodeURIComponent(versionId)}` : ''),
  history: withId('/document/history'),
};

export const isFormPath = (path: string): boolean => /^\/document\/(create|edit|renewal)\b/.test(path);

export const isDashboardPath = (path: string): boolean => path === ROUTES.home || path === ROUTES.dashboard;
