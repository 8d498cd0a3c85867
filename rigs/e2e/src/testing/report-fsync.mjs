// Loaded into Parlor by a test. Creates the file SYNCED_REPORT once SYNCED_TEXT is in a synced part of the WAL.
import { Buffer } from 'node:buffer';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { SYNCED_TEXT, SYNCED_REPORT } = process.env;
const segment = Buffer.alloc(16 * 1024 * 1024);
const { fsyncSync } = fs;

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  if (fs.fstatSync(descriptor).size !== segment.length) return;
  fs.readSync(descriptor, segment, 0, segment.length, 0);
  if (segment.includes(SYNCED_TEXT)) fs.writeFileSync(SYNCED_REPORT, '');
};
syncBuiltinESMExports();
