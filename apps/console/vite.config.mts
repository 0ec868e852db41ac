import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// licenses.txt leaves out what only a worker uses, so the verifier carries those notices itself.
const verifierNotices = [
  '@marcbachmann/cel-js/LICENSE',
  '@noble/curves/LICENSE',
  '@noble/hashes/LICENSE',
  'canonicalize/LICENSE',
  'fastest-levenshtein/LICENSE.md',
  'lru-cache/LICENSE.md',
  'yaml/LICENSE',
  'zod/LICENSE',
]
  .map((path) => `/*! ${path}\n${readFileSync(fromHere(`../../node_modules/${path}`), 'utf8')}*/`)
  .join('\n');

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: [
      { find: /^#([a-z-]+)$/, replacement: fromHere('../../libs/$1/src/index.ts') },
      { find: './crypto-primitives', replacement: fromHere('src/verify/crypto-primitives.ts') },
      { find: '@application', replacement: fromHere('../../libs/application/src') },
    ],
  },
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    // The content security policy allows fonts from files only.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      // Only the verifier's worker runs a rule, so the engine's parsers and judge stay out of the pages' own code.
      treeshake: { moduleSideEffects: [{ test: /[\\/](libs[\\/]engine|zod)[\\/]/, sideEffects: false }] },
    },
  },
  worker: { rolldownOptions: { output: { postFooter: verifierNotices } } },
  server: { proxy: { '/v1': `http://127.0.0.1:${process.env['PORT'] ?? 3000}` } },
});
