import { type Json, type Parameter, snakeCase, takesOf, type Verb } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { passedFlags } from '../passed-flags.js';

const DESTROYING = new Set(
  `delete del remove rm rmdir destroy drop purge prune erase wipe truncate reset clean cleanup clear flush expunge
   discard shred nuke obliterate revoke uninstall unpublish undeploy deprovision deregister unregister unlink terminate
   kill teardown rollback revert undo overwrite evict`.split(/\s+/),
);
// Programs also write these as one word: `flushall`, `dropdb`.
const JOINED = /^(delete|remove|drop|purge|clear|flush|kill)(all|db|user)$/;
const RUNNING_CODE = new Set(['exec', 'eval', 'shell']);
const READING = new Set(['list', 'ls', 'get', 'show', 'describe', 'view', 'preview', 'check', 'is', 'can']);

const FINAL = /\b(permanently|irreversibl[ey]|irrevocabl[ey]|destructive(ly)?|(cannot|can't|can not) be undone)\b/i;
const HARMLESS = /\b(non-?|not )destructive/gi;
// The verb that a sentence opens with, and the one that "and" joins to it: "Stop and remove containers".
const OPENING_VERBS =
  /^\W*(?:(?:\w+ly|force|hard|soft|bulk|batch)[ -])*(\w+(?: (?:back|down))?)(?:,? (?:and|then) (\w+))?/i;

const NEGATED = /^(no|skip|dont)_/;
const FORCING = /(^|_)(force|hard|purge|prune|delete|destroy|drop|erase|wipe|truncate|overwrite|remove)(_|$)/;
// These are alarming only as a switch: `--clear` is, and `--kill-signal TERM` is not.
const DISCARDING =
  /(^|_)(clear|discard|expunge|flush|kill|nuke|revoke|shred|terminate|uninstall|data_loss|destructive)(_|$)|^reset(_(all|db|data|database|state))?$/;
const LOSES_NOTHING = /(^|_)(screen|console|terminal|cache|mocks|non_?destructive)$/;
// The two `_pack` options of the git protocol stay here: with no pack, nothing else would stop them from running code.
const NAMES_CODE =
  /(^|_)(exec|eval|cmd|command|program|shell|rsh|upload_pack|receive_pack)$|^(exec|eval)_|^(execute|require|preload|pager|editor)$/;
const HANDED_ON = /(^|_)(args|arguments|argv|options|flags)(_arg)?$/;
const HELP_NAMES_CODE =
  /^(run|execute|evaluate)s? (an? |the |this )?(given |following |specified )?(shell )?(command|program|script|code)\b|\b(command|program|script|code) to (be )?(run|execute|evaluate)/i;
// "execute ACTION on each checkpoint"
const HELP_RUNS_VALUE = /^(\S+: )?([Rr]un|[Ee]xecute) [A-Z]{3,}\b/;

// Each call asks several times, and the answer depends on the verb alone.
const guesses = new WeakMap<Entry, string | undefined>();

/** Why a verb looks destructive by its name or its summary, if it does. */
export function guessVerb(entry: Entry): string | undefined {
  if (!guesses.has(entry)) {
    guesses.set(entry, (entry.twins ?? [entry.verb]).map((verb) => guessByWords(entry.source, verb)).find(Boolean));
  }
  return guesses.get(entry);
}

function guessByWords(source: string, verb: Verb): string | undefined {
  const word = (verb.path.length > 0 ? verb.path : [source]).map(alarmingWord).find(Boolean);
  if (word) return `its name says "${word}"`;
  const phrase = FINAL.exec(verb.summary.replace(HARMLESS, ''))?.[0] ?? destroyingOpener(verb.summary);
  return phrase && `its summary says "${phrase}"`;
}

/** Why supplying these values looks destructive, if it does. */
export function guessParameter(parameter: Parameter, values: readonly Json[]): string | undefined {
  const { name, help = '', type, choices } = parameter;
  const spellings = [name.replace(/_(arg|parent)$/, ''), ...(parameter.flagAliases ?? [])].map(snakeCase);
  const passed = HANDED_ON.test(name) ? passedFlags(parameter, values).find(isAlarmingFlag) : undefined;
  if (passed) return `"${name}" holds ${passed}`;
  const isSwitch = takesOf(parameter) !== 'value';
  const isShortOnly = /^[a-z](_upper)?$/.test(name);
  const helpForces = isShortOnly && (/^force\b/i.test(help) || destroyingOpener(help) !== undefined);
  if (!NEGATED.test(name) && (spellings.some((one) => FORCING.test(one) || (isSwitch && discards(one))) || helpForces))
    return `"${name}" is supplied`;
  const takesCode =
    type !== 'boolean' &&
    (spellings.some((one) => NAMES_CODE.test(one)) || HELP_NAMES_CODE.test(help) || HELP_RUNS_VALUE.test(help));
  if (takesCode && !choices) return `"${name}" runs code`;
  if (overridesSetting(parameter, values)) return `"${name}" overrides one of the program's own settings`;
  return guessChoice(parameter, values);
}

/** Why a choice looks destructive, whether it is given or the default. One that names an action is a verb in effect. */
export function guessChoice({ name, choices }: Parameter, values: readonly Json[]): string | undefined {
  const action = choices && values.find((element) => typeof element === 'string' && alarmingWord(element));
  return action ? `"${name}" is ${JSON.stringify(action)}` : undefined;
}

// A program's settings usually include some that name a command to run: a pager, a hook, a helper.
function overridesSetting({ name, inherited }: Parameter, values: readonly Json[]): boolean {
  const isNamedSo = (inherited ? /^(c|config(_[a-z]+)?)(_parent)?$/ : /^config(_[a-z]+)?$/).test(name);
  return isNamedSo && values.some((element) => typeof element === 'string' && element.includes('='));
}

function isAlarmingFlag(flag: string): boolean {
  const name = snakeCase(flag);
  return !NEGATED.test(name) && (FORCING.test(name) || discards(name) || NAMES_CODE.test(name));
}

function discards(name: string): boolean {
  return DISCARDING.test(name) && !LOSES_NOTHING.test(name);
}

function alarmingWord(segment: string): string | undefined {
  const words = snakeCase(segment).split('_');
  // `get-delete-marker` only reads; `get-and-delete` does not.
  if (READING.has(words[0] ?? '') && !segment.includes(':') && !words.includes('and')) return undefined;
  return words.find((word) => DESTROYING.has(word) || JOINED.test(word) || RUNNING_CODE.has(word));
}

function destroyingOpener(text: string): string | undefined {
  return OPENING_VERBS.exec(text)
    ?.slice(1)
    .find((opener) => {
      const word = opener?.toLowerCase() ?? '';
      const forms = [word, word.split(' ')[0] ?? ''].map((form) => form.replace(/s? /, ''));
      return forms.some((form) => DESTROYING.has(form) || DESTROYING.has(form.replace(/s$/, '')));
    });
}
