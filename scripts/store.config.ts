import { defineConfig } from 'wxt';
import config from '../wxt.config';
import { localBuildWarning } from './local-build-warning';

/** The store assigns its own id and refuses a key. A folder of its own keeps an unpacked install's id safe from that. */
export default defineConfig({
  ...config,
  outDirTemplate: 'store',
  hooks: {
    ...config.hooks,
    'build:manifestGenerated': (_wxt, manifest) => {
      delete manifest.key;
    },
    // At the very end, where it is not lost among the build's output.
    'zip:done': (wxt) => {
      const warning = localBuildWarning(process.env.WXT_API_ENDPOINT);
      if (warning) wxt.logger.warn(warning);
    },
  },
});
