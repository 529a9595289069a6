import { buildArgv, isSameJson, isSecretName, type JsonObject, ownField } from '@verbport/schema-core';
import { type Plan, type Step, type VerbStep, verbSteps } from '../call/plan.js';
import type { Scope } from '../host.js';
import { quoteCommand } from './visible-text.js';

const MASK = '***';

/** A call fit to show. */
export interface MaskedCall {
  /** Of a call with one step. */
  readonly input?: JsonObject;
  /** Of a call with one step, the program included. */
  readonly argv?: readonly string[];
  /** All that would run, for a POSIX shell in `folder`. A named call of a function has none. */
  readonly commandLine?: string;
  readonly folder?: string;
}

/** A step fit to show. */
export interface MaskedStep {
  readonly input?: JsonObject;
  /** The words after the program's name. */
  readonly words?: readonly string[];
  /** The same, behind the words that start the program. */
  readonly argv?: readonly string[];
}

type Masker = Pick<Scope, 'surface'>;

/** Masks values by their place. Masking by search would let a chosen "secret" hide other words. */
export function maskCall(scope: Masker, plan: Pick<Plan, 'steps'>, { hidesText = false } = {}): MaskedCall {
  const [first] = verbSteps(plan);
  const folder = first && folderOf(first);
  const masked = plan.steps.map((step) => maskStep(scope, step, { hidesText }));
  const { input, argv } = masked.length === 1 ? (masked[0] ?? {}) : {};
  if (masked.some((step) => !step.argv)) return { input, folder };

  let present = folder;
  const parts = plan.steps.map((step, index) => {
    const joint = index === 0 ? '' : step.typed?.joint === ';' ? '; ' : ` ${step.typed?.joint} `;
    const command = [quoteCommand(masked[index]?.argv ?? []), ...redirectionsOf(step, hidesText)].join(' ');
    const own = step.kind === 'verb' ? folderOf(step) : undefined;
    if (own === undefined || own === present) return joint + command;
    // A `cd` can only start a pipeline.
    if (joint !== '; ' && joint !== ' && ') return `${joint}(${quoteCommand(['cd', own])} && ${command})`;
    present = own;
    return `${joint}${quoteCommand(['cd', own])} && ${command}`;
  });
  return { input, argv, commandLine: parts.join(''), folder };
}

/** One step's input and words, with its secrets masked. `hidesText` also masks what `echo` and `printf` print. */
export function maskStep({ surface }: Masker, step: Step, { hidesText = false } = {}): MaskedStep {
  if (step.kind === 'filter' || step.kind === 'builtin') {
    const isHidden = hidesText && (step.name === 'echo' || step.name === 'printf');
    const words = step.words.map((word) => (isHidden ? MASK : word.replaceAll('\0', '$?')));
    return { words, argv: [step.name, ...words] };
  }
  if (step.kind === 'help') {
    const words = [...step.entry.verb.path, '--help'];
    return { words, argv: [step.entry.source, ...words] };
  }
  const input = surface.mask(step.entry, step.call.input);
  const words = step.words ? maskTypedWords(step, input) : wordsFromTemplate(step, input);
  const { command = [step.entry.source], leadingArgs = [] } = step.source.program ?? {};
  return { input, words, argv: words && [...command, ...leadingArgs, ...words] };
}

function folderOf({ call, source }: VerbStep): string | undefined {
  return call.cwd ?? source.cwd;
}

// The word after an unlisted flag may be its value, so the flag's name says whether that is a secret.
function maskTypedWords({ call, words = [], values = [] }: VerbStep, input: JsonObject): string[] {
  const masked = [...words];
  const shown = new Set<string>();
  for (const [name, value] of Object.entries(call.input)) if (isSameJson(value, ownField(input, name))) shown.add(name);
  for (const { parameter, unlisted = '', at, from } of values) {
    const isSecret = parameter === undefined ? isSecretName(unlisted) : !shown.has(parameter);
    if (isSecret) masked[at] = (words[at] ?? '').slice(0, from) + MASK;
  }
  return masked;
}

function wordsFromTemplate({ source, call }: VerbStep, input: JsonObject): readonly string[] | undefined {
  // A mask may be a value that the parser refuses. The other values keep their rejects, which decide how they are written.
  const parameters = call.verb.parameters.map((one) =>
    isSameJson(ownField(input, one.name), ownField(call.input, one.name)) ? one : { ...one, rejects: undefined },
  );
  const built = source.program && buildArgv({ ...call.verb, parameters }, input);
  return built?.ok ? built.argv : undefined;
}

function redirectionsOf({ typed, streams = {} }: Step, hidesText: boolean): string[] {
  const { text = '', stdin, stdout = 'stdout', stderr = 'stderr' } = streams;
  const target = (sink: typeof stdout): string => {
    if (typeof sink === 'object') return `${sink.append ? '>>' : '>'} ${quoteCommand([sink.file])}`;
    return { stdout: '>&1', stderr: '>&2', null: '> /dev/null' }[sink];
  };
  const hasText = typed?.redirections.some((one) => 'text' in one) && !stdin;
  return [
    hasText && `<<< ${hidesText ? MASK : quoteCommand([text.replace(/\n$/, '')])}`,
    stdin && `< ${quoteCommand([stdin.file])}`,
    stderr === 'stdout' && '2>&1',
    stdout !== 'stdout' && target(stdout),
    stderr !== 'stderr' && stderr !== 'stdout' && (stderr === stdout ? '2>&1' : `2${target(stderr)}`),
  ].filter((part) => typeof part === 'string');
}
