import {
  addToWords,
  type BuiltArgv,
  findParameter,
  isRecord,
  type Misreading,
  type Reading,
  readWords,
  type Source,
  type Verb,
  verbId,
} from '@verbport/schema-core';
import type { CallPermit, Entry, GateRequest } from '@verbport/surface-policy';
import type { Scope } from '../../host.js';
import { describe, EVERYTHING } from '../../tools/describe.js';
import type { HelpStep, NoPlan, VerbStep } from '../plan.js';
import { cannotRun, planStep } from '../plan-step.js';
import { withFlags } from './function-flags.js';
import { groupAskedAbout, listCommands } from './group-help.js';
import { refuseUnknownVerb } from './unserved.js';

/** What a typed command asks besides its words. `input` is the call's `arguments`. */
export interface TypedRequest extends GateRequest {
  /** Its stdin is a pipe or a file. */
  readonly readsStream: boolean;
  /** Another command reads its output, as in `--help | grep`. */
  readonly feedsPipe?: boolean;
}

// Stands in for input that cannot be seen before the call runs, so that every rule on stdin holds for it.
const UNSEEN_STDIN = '(a pipe or a file)';

/** Judges the words after a served program's name. The program gets them as typed, with only what the policy adds. */
export async function planTyped(
  scope: Scope,
  source: Source,
  words: readonly string[],
  request: TypedRequest,
): Promise<VerbStep | HelpStep | NoPlan> {
  const read = readerOf(scope, source);
  const reading = read(words);
  const entry = reading.verb && entryOf(scope, source, reading.verb);
  const group = reading.ok ? undefined : groupAskedAbout(scope, source.catalog.name, words);
  if (group && group.id !== entry?.id) return helpStep(group, [listCommands(scope, group)], request);
  if (!entry) return refuseUnknownVerb(scope, source, words);
  if (!reading.ok) return answerUnread(scope, entry, reading, request);

  const added = request.input ?? {};
  const unread = request.readsStream && !source.program ? 'A function reads no pipe or file.' : undefined;
  const clash = unread ?? findClash(scope.surface.corrected(entry), reading, added);
  if (clash) return cannotRun(entry, 'invalid_arguments', 'its schema', [{ message: clash }]);
  const input = { ...reading.input, ...added };
  const stdin = request.readsStream ? UNSEEN_STDIN : request.stdin;
  const asked = { ...request, input, stdin, words: source.program && words, unlisted: reading.unlisted };
  let sent = words;
  const step = await planStep(scope, entry, asked, ({ verb, input: judged }: CallPermit): BuiltArgv => {
    const extra = Object.entries(judged).filter(([name]) => !Object.hasOwn(reading.input, name));
    const built = addToWords(verb, words, Object.fromEntries(extra), read);
    sent = built.ok ? built.argv : words;
    return built;
  });
  if (step.action === 'refuse') return { ...step, input };
  const isWhole = sent.length === words.length;
  const final = isWhole ? reading : read(sent);
  const isAsTyped = step.isAsTyped ?? (isWhole && source.program !== undefined && !source.program.leadingArgs?.length);
  // A function's `arguments` are in no word, so its call is shown by its input.
  const isShown = final.ok && (source.program || Object.keys(step.call.input).every((name) => name in reading.input));
  const call = { ...step.call, stdin: request.stdin };
  return { ...step, call, isAsTyped, ...(isShown && { words: sent, values: final.values }) };
}

function entryOf({ surface }: Scope, { catalog }: Source, { path }: Verb): Entry {
  return surface.lookup(verbId(catalog.name, path))[0] as Entry;
}

function readerOf(scope: Scope, source: Source): (words: readonly string[]) => Reading | Misreading {
  const { surface } = scope;
  const asRead = (verb: Verb): Verb => (source.program ? verb : withFlags(verb));
  return (words) =>
    readWords(source.catalog.verbs, words, {
      corrected: (verb) => asRead(surface.corrected(entryOf(scope, source, verb))),
      offered: (verb) => surface.view(entryOf(scope, source, verb)).verb.parameters,
      allowsUnlisted: source.unlisted === 'ask' && source.program !== undefined,
    });
}

function answerUnread(
  scope: Scope,
  entry: Entry,
  { faults, isHelp }: Misreading,
  request: TypedRequest,
): HelpStep | NoPlan {
  // A forbidden verb is refused as such, whatever its words.
  const { standing } = scope.surface.view(entry);
  if (standing.action === 'refuse') return { ...standing, entry };
  if (!isHelp) return cannotRun(entry, 'invalid_arguments', "the program's parser", faults);
  const query = request.feedsPipe ? EVERYTHING : undefined;
  const { text } = describe(scope, { command: entry.id, query }, Number.POSITIVE_INFINITY).content[0];
  return helpStep(entry, [text, listCommands(scope, entry)], request);
}

function helpStep(entry: Entry, parts: readonly (string | undefined)[], request: TypedRequest): HelpStep | NoPlan {
  if (request.writesFile) return cannotRun(entry, 'denied', '--help', [{ message: 'Its help cannot go to a file.' }]);
  const text = parts.filter(Boolean).join('\n');
  return { kind: 'help', name: entry.id, entry, text, action: 'allow', effect: 'read', rule: '--help runs nothing' };
}

function findClash(verb: Verb, { input }: Reading, added: unknown): string | undefined {
  if (!isRecord(added)) return 'The arguments must be one JSON object of named values.';
  const names = Object.keys(added).map((key) => findParameter(verb, key)?.name ?? key);
  const twice = names.find((name) => Object.hasOwn(input, name));
  return twice && `"${twice}" is in the line and in "arguments". Give it once.`;
}
