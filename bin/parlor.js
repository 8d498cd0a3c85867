#!/usr/bin/env node
import('../dist/server/main.mjs').catch((error) => {
  const unbuilt = error.code === 'ERR_MODULE_NOT_FOUND';
  console.error(unbuilt ? 'Parlor is not built yet: run "npm run build".' : error);
  process.exit(1);
});
