import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Program } from './programs.js';
import type { Subject, Truth } from './truth/truth.js';

const SOURCES = fileURLToPath(new URL('truth', import.meta.url));

/** A program's truth. It takes thousands of runs, so it is kept until the program or the way of asking changes. */
export async function keptTruth(program: Program, subject: Subject): Promise<Truth> {
  const { size, mtimeMs } = statSync(subject.executable);
  const hash = createHash('sha256').update(`${subject.executable} ${size} ${mtimeMs}`);
  for (const file of readdirSync(SOURCES).sort()) hash.update(readFileSync(join(SOURCES, file)));
  const file = join(tmpdir(), 'verbport-third-party', `truth-${hash.digest('hex').slice(0, 12)}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const truth = await program.truth(subject);
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, JSON.stringify(truth));
  return truth;
}
