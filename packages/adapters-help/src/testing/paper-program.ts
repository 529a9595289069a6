import {
  asTyped,
  buildArgv,
  type Catalog,
  parseInput,
  type Run,
  type RunResult,
  readWords,
  type Verb,
} from '@verbport/schema-core';
import { fromHelp, type HelpOptions } from '../from-help.js';

/** What a program answers to each command line, keyed by its arguments. Text is a success on stdout. */
export type Pages = Readonly<Record<string, string | Partial<RunResult>>>;

/** A program made only of help texts, which notes each command line that it is given. */
export function paperProgram(pages: Pages): { run: Run; asked: string[] } {
  const asked: string[] = [];
  const run: Run = async (args) => {
    asked.push(args.join(' '));
    const page = pages[args.join(' ')] ?? { outcome: failedWith(2), stderr: 'no such thing' };
    return {
      outcome: { status: 'ok', exitCode: 0 },
      stdout: '',
      stderr: '',
      ...(typeof page === 'string' ? { stdout: page } : page),
    };
  };
  return { run, asked };
}

/** The outcome of a program that exits with this status. */
export function failedWith(exitCode: number): RunResult['outcome'] {
  return { status: 'failed', code: 'exit_code', message: `It exited with status ${exitCode}.`, exitCode };
}

/** The catalog of a program made of these texts. */
export function catalogOf(pages: Pages, options: Partial<HelpOptions> = {}): Promise<Catalog> {
  return fromHelp(paperProgram(pages).run, { name: 'shop', ...options });
}

/** The only verb of a program with one page. */
export async function rootOf(help: string): Promise<Verb> {
  return verbAt(await catalogOf({ '--help': help }), '');
}

/** The verb at a path, which must exist. */
export function verbAt(catalog: Catalog, path: string): Verb {
  const verb = catalog.verbs.find((candidate) => candidate.path.join(' ') === path);
  if (!verb) throw new Error(`No verb "${path}" among: ${pathsOf(catalog).join(', ')}`);
  return verb;
}

/** Each verb's path as one string. */
export function pathsOf(catalog: Catalog): string[] {
  return catalog.verbs.map(({ path }) => path.join(' '));
}

/** A verb's parameters by name. */
export function parametersOf(verb: Verb): Record<string, Verb['parameters'][number]> {
  return Object.fromEntries(verb.parameters.map((parameter) => [parameter.name, parameter]));
}

/** The arguments for an input, or the text of its refusal. */
export function argvOf(verb: Verb, input: Record<string, unknown>): string[] | string {
  const parsed = parseInput(verb, input);
  const built = parsed.ok ? buildArgv(verb, parsed.input) : parsed;
  return built.ok ? built.argv : built.faults.map(({ message }) => message).join(' ');
}

/** The input that a typed line gives, with its verb's path under `verb`, or the text of its refusal. */
export function typed({ verbs }: Catalog, line: string): Record<string, unknown> | string {
  const reading = readWords(verbs, line.split(' '));
  const parsed = reading.ok ? parseInput(asTyped(reading.verb), reading.input) : reading;
  if (!parsed.ok) return parsed.faults.map(({ message }) => message).join(' ');
  return { ...(reading.verb?.path.length && { verb: reading.verb.path.join(' ') }), ...parsed.input };
}
