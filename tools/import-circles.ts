// Fails if files import each other in a circle. Knip's own check passes over imports of types, and between
// projects ESLint's module boundaries see to it.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '.tsx', '/index.ts'];
const files = new Set(
  process.argv
    .slice(2)
    .flatMap((folder) => ts.sys.readDirectory(folder, ['.ts', '.tsx'], ['**/node_modules']))
    .map((file) => join(file)),
);

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ENDINGS.map((ending) => join(join(dirname(file), fileName) + ending)))
    .filter((candidate) => files.has(candidate));
}

const visited = new Set<string>();

function visit(file: string, importers: readonly string[]): void {
  if (importers.includes(file)) {
    console.error(`Import circle: ${[...importers.slice(importers.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  } else if (!visited.has(file)) {
    visited.add(file);
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
  }
}

for (const file of files) visit(file, []);
