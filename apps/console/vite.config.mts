import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: [
      { find: /^#([a-z-]+)$/, replacement: fromHere('../../libs/$1/src/index.ts') },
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
      // The console folds facts and runs no rule, so the engine's parsers and judge stay out of the bundle.
      treeshake: { moduleSideEffects: [{ test: /[\\/](libs[\\/]engine|zod)[\\/]/, sideEffects: false }] },
    },
  },
  server: { proxy: { '/v1': `http://127.0.0.1:${process.env['PORT'] ?? 3000}` } },
});
