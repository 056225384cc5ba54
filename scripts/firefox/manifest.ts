import type { UserManifest } from 'wxt';

/** Mozilla signs a package under this id, and policies name the add-on by it. */
export const GECKO_ID = 'crew-document-self-service@cdss.invalid';

/** The first with `storage.getKeys`. */
export const OLDEST_FIREFOX = '143.0';

/** Mozilla counts all that leaves the browser, though it goes only to the employer's server. */
const DATA_SENT = [
  // The crew ID, the NIK, and passports and certificates with their scans.
  'personallyIdentifyingInfo',
  // The one-time code and the token.
  'authenticationInfo',
  // Medical certificates and vaccination records.
  'healthInfo',
];

export const firefoxManifest = (openPanel: object): UserManifest => ({
  commands: { _execute_sidebar_action: openPanel },
  browser_specific_settings: {
    gecko: { id: GECKO_ID, strict_min_version: OLDEST_FIREFOX, data_collection_permissions: { required: DATA_SENT } },
    gecko_android: { strict_min_version: OLDEST_FIREFOX },
  },
});
