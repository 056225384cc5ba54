import type { Plugin } from 'vite';

/** Has a page fetch its typeface beside its first script, so that the first frame is laid out once, with its text. */
export function preloadTypeface(): Plugin {
  return {
    name: 'preload-typeface',
    transformIndexHtml: {
      order: 'post',
      handler: (_html, { bundle = {} }) =>
        Object.keys(bundle)
          .filter((file) => file.includes('inter-latin-wght'))
          .map((file) => ({ tag: 'link', attrs: { rel: 'preload', as: 'font', href: `/${file}`, crossorigin: true } })),
    },
  };
}
