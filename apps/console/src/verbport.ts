#!/usr/bin/env node
// Starts the bundle from the bytecode that an earlier server left, which saves a third of the time to the first answer.
// Node's own compile cache is absent from Node 20, and lacks the functions that are compiled when they are first called.
import { closeSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { cacheFolder } from './cache/folder.js';
import { openSealed, writeSealed } from './cache/sealed-file.js';

// By then a client has listed the tools, so all that a start needs has been compiled.
const SAVE_AFTER_MS = 10_000;

const bundle = fileURLToPath(new URL('bundle.js', import.meta.url));
const { ino, size, ctimeMs } = statSync(bundle);
// V8 checks its own version and flags, but of the source only its length.
const label = Buffer.from(`${JSON.stringify({ version: 1, bundle, ino, size, ctimeMs })}\n`);

function bytecodeFile(): string {
  return join(cacheFolder(), `console-${process.version}-${process.arch}.bytecode`);
}

// Whatever goes wrong here costs only time, and a folder that cannot be written is reported with the catalog.
function loadBytecode(): Buffer | undefined {
  try {
    const descriptor = openSealed(bytecodeFile());
    const bytes = readFileSync(descriptor);
    closeSync(descriptor);
    return bytes.subarray(0, label.length).equals(label) ? bytes.subarray(label.length) : undefined;
  } catch {
    return undefined;
  }
}

function saveBytecode(): void {
  process.off('exit', saveBytecode);
  try {
    if (!process.exitCode) writeSealed(bytecodeFile(), Buffer.concat([label, script.createCachedData()]));
  } catch {}
}

const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData: loadBytecode() });
if (script.cachedDataRejected !== false && process.argv[2] === 'serve') {
  process.on('exit', saveBytecode);
  setTimeout(saveBytecode, SAVE_AFTER_MS).unref();
}
script.runInThisContext()(process.getBuiltinModule, import.meta.url, (url: string) => import(url));
