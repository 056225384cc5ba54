import type { Plugin } from 'vite';

const LINK = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/g;

/** Puts the style sheet of a page's first frame into the page itself, which saves a fetch before anything is drawn. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(LINK, (link, file: string) => {
          const sheet = bundle[file];
          if (sheet?.type !== 'asset') return link;
          // Otherwise each script that is loaded later would link the sheet again, and declare the typeface anew.
          for (const part of Object.values(bundle))
            if (part.type === 'chunk') part.viteMetadata?.importedCss.delete(file);
          delete bundle[file];
          return `<style>${sheet.source}</style>`;
        }),
    },
  };
}
