import { renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Catalog } from '@verbport/schema-core';

/** What the prober is told. A provisional catalog came from a parse that a fuller one may follow. */
export interface YargsCapture {
  readonly catalog: Catalog;
  readonly script: string;
  readonly provisional?: boolean;
}

const requireAny = createRequire(process.execPath);

/** Writes this process's one capture, whole or not at all. */
export function saveCapture(folder: string, capture: YargsCapture): void {
  const files = [...new Set([...Object.keys(requireAny.cache), ...importedFiles()])];
  const file = join(folder, `yargs-${process.pid}`);
  writeFileSync(file, JSON.stringify({ version: 1, adapter: 'yargs', ...capture, files }));
  renameSync(file, `${file}.json`);
}

/** Node keeps no list of ES modules, but a debugger that attaches is told of each at once. */
function importedFiles(): string[] {
  if (!process.features.inspector) return [];
  const { Session }: typeof import('node:inspector') = requireAny('node:inspector');
  const urls: string[] = [];
  const debug = new Session().on('Debugger.scriptParsed', ({ params }) => params.isModule && urls.push(params.url));
  debug.connect();
  debug.post('Debugger.enable');
  debug.disconnect();
  return urls.filter((url) => url.startsWith('file:')).map((url) => fileURLToPath(url));
}
