// Reads small programs on real parsers from their help, and sends them awkward values. Names narrow the run.
import { isDeepStrictEqual } from 'node:util';
import { fromHelp } from '@verbport/adapters-help';
import { checkRoundTrip, type Delivery, type Subject } from '@verbport/round-trip';
import { createRun } from '@verbport/runner';
import { type Json, messageOf, type Parameter, type Run } from '@verbport/schema-core';
import { bareEnv } from '@verbport/test-kit';
import fc from 'fast-check';
import { PARSERS, type Parser } from './parsers.js';

const INPUTS = Number(process.env.INPUTS ?? 200);
const INSTALL = [
  'micromamba create -y -p DIR -c conda-forge python click typer cleo go-nocgo rust',
  'apt-get install golang-github-spf13-cobra-dev librust-clap-dev librust-serde-json-dev',
].join('\n  ');

const names = process.argv.slice(2);
console.log('| Parser | Parameters | Arrived exactly | Refused | Misread |\n|---|---|---|---|---|');
for (const parser of PARSERS.filter(({ name }) => names.length === 0 || names.includes(name))) {
  try {
    const subject = await subjectOf(parser);
    const { delivered, refused } = await checkRoundTrip({
      declarations: fc.constant(parser.name),
      read: () => subject,
      runs: 1,
      inputs: INPUTS,
      // Help says less than a parser's own objects do, so more has to be refused.
      maxRefused: 0.8,
      maxNeedless: 1,
    });
    console.log(`| ${parser.name} | ${subject.verb.parameters.length} | ${delivered} | ${refused} | 0 |`);
  } catch (error) {
    console.log(`| ${parser.name} | failed |\n\n${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.log(`\nIf a tool is missing, install it and put DIR/bin first on PATH:\n  ${INSTALL}`);

async function subjectOf({ build, path }: Parser): Promise<Subject> {
  const run = createRun({ command: build(), env: bareEnv({ LC_ALL: 'C.UTF-8' }) });
  const { verbs } = await fromHelp(run, { name: 'shop' });
  const verb = verbs.find((candidate) => candidate.path.join(' ') === path);
  if (!verb) throw new Error(`"${path}" was not found.`);
  return { verb, deliver: (argv) => deliver(run, argv), words: ['drop', 'rm', 'put'], arrived };
}

async function deliver(run: Run, argv: readonly string[]): Promise<Delivery> {
  const { stdout, stderr } = await run(argv);
  return stdout.startsWith('{') ? JSON.parse(stdout) : { error: stdout + stderr };
}

// Help does not always show a type, or that an option collects its values, so both sides are compared as lists of text.
function arrived(parameter: Parameter, sent: Json | undefined, received: unknown): boolean {
  const texts = (value: unknown): string[] => [value ?? []].flat().map(String);
  if (sent !== undefined && isDeepStrictEqual(texts(sent), texts(received))) return true;
  if (sent !== undefined && sent !== false && texts(sent).length > 0) return false;
  if (sent === undefined && parameter.default !== undefined)
    return isDeepStrictEqual(texts(parameter.default), texts(received));
  // What a parser reports for an option that was not given.
  return ['', 'false', '0'].includes(texts(received).join());
}
