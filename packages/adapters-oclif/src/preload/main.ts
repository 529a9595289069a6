import { readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { belowFixedArguments, type Catalog, type FixedArguments, messageOf, oneLine } from '@verbport/schema-core';
import { fromOclifManifest } from '../from-oclif-manifest.js';
import { pathOf } from '../paths.js';
import { findOclifRoot } from './find-root.js';
import { type InstalledProgram, loadProgram } from './program-config.js';

// Node finishes an `--import` before it starts the script, so an oclif program never starts. A launcher carries on.
const folder = process.env.VERBPORT_CAPTURE;
const [, script = '', ...tokens] = process.argv;
const root = folder && findOclifRoot(script);
const capture = root && (await loadProgram(root).then(captureOf, (error: unknown) => ({ error: messageOf(error) })));

if (folder && capture) {
  const file = join(folder, `oclif-${process.pid}`);
  writeFileSync(file, JSON.stringify({ version: 1, adapter: 'oclif', script, ...capture }));
  renameSync(file, `${file}.json`);
  process.exit(0);
}

function captureOf(program: InstalledProgram | undefined): { catalog: Catalog; files: string[] } | undefined {
  if (!program) return undefined;
  const whole = catalogOf(program);
  // The prober puts its own argument last.
  const below = belowFixedArguments(whole, fixedWords(whole, tokens.slice(0, -1)));
  return { catalog: { ...whole, ...below }, files: program.files.flatMap(withContents) };
}

function catalogOf({ manifest, failures, files: _files, ...options }: InstalledProgram): Catalog {
  const gaps = Object.entries(failures).map(([id, reason]) => ({
    path: pathOf(id, options.topicSeparator ?? ':'),
    reason: `its module did not load: ${oneLine(reason).replaceAll(String(root), '.')}`,
  }));
  return { ...fromOclifManifest(manifest, { ...options, env: { ...process.env, PWD: process.cwd() } }), gaps };
}

/** What the words before every call select: the `apps` of `serve -- cloud apps`. An id ends at the first flag. */
function fixedWords({ verbs }: Catalog, fixed: readonly string[]): FixedArguments {
  const flagAt = fixed.findIndex((token) => token.startsWith('-'));
  const words = flagAt < 0 ? fixed : fixed.slice(0, flagAt);
  const leadsOn = (length: number): boolean =>
    verbs.some(({ path }) => words.slice(0, length).every((word, at) => word === path[at]));
  const path = words.filter((_word, index) => leadsOn(index + 1));
  return { path, operands: words.length - path.length };
}

function withContents(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return [path, ...readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name))];
}
