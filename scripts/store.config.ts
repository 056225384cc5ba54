import { defineConfig } from 'wxt';
import config from '../wxt.config';

/** The store assigns its own id and refuses a key. A folder of its own keeps an unpacked install's id safe from that. */
export default defineConfig({
  ...config,
  outDirTemplate: 'store',
  hooks: {
    ...config.hooks,
    'build:manifestGenerated': (_wxt, manifest) => {
      delete manifest.key;
    },
  },
});
