import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './precompress.mjs';

/** Importing these only defines things, so a screen carries just the endpoints and rules that it names. */
const DEFINITIONS_ONLY = /\/libs\/[^/]+\/src\/.*\.tsx?$/;

export default defineConfig({
  plugins: [react(), precompress()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: DEFINITIONS_ONLY, sideEffects: false }] } },
  },
});
