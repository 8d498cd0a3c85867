import { mergeConfig } from 'vite';
import { pageConfig } from '../../tools/page-config.mjs';
import { serviceWorker } from '../../tools/service-worker.mjs';

/** The front page and its tiles travel as one file: dozens of tiny ones would compress badly. */
const groups = [
  { name: 'shell', tags: ['$initial'], priority: 1 },
  { name: 'front-page', test: /\/apps\/web\/src\/.*(-tile|\/hub-screen|\/notices)\.tsx$/ },
];

export default mergeConfig(pageConfig('web', [serviceWorker('src/offline/worker/service-worker.ts')]), {
  // What counts is the compressed size, which `weight.spec.ts` holds to a budget.
  build: { chunkSizeWarningLimit: 600, rolldownOptions: { output: { codeSplitting: { groups } } } },
});
