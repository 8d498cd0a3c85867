// Runs Nx with its daemon, cloud and prompts off, whatever the user's global settings say.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const manifest = new URL('../node_modules/nx/package.json', import.meta.url);
const nx = fileURLToPath(new URL(JSON.parse(readFileSync(manifest, 'utf8')).bin.nx, manifest));
const env = { ...process.env, NX_DAEMON: 'false', NX_NO_CLOUD: 'true', NX_INTERACTIVE: 'false' };
const args = [nx, ...process.argv.slice(2), '--outputStyle=static'];

process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1;
