import { parse } from 'node:path';
import { checkCommandLine, planLaunch } from '@verbport/runner';
import {
  elementsOf,
  type Launch,
  messageOf,
  type Parameter,
  readWords,
  type Slot,
  type Verb,
} from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import type { FilterStep, NoPlan } from '../plan.js';
import { FILTERS, type FilterForm } from './filters.js';

// Windows starts no program without its SystemRoot.
const KEPT_VARIABLE = /^(LANG|LANGUAGE|LC_\w+|SYSTEMROOT)$/i;
const COUNT = { pattern: String.raw`^(?![+-]?\d+[a-zA-Z]{0,3}$)`, reason: 'it must be a number' };
const OPERANDS = 'operands';

const verbs = new Map<FilterForm, readonly Verb[]>();

/** Judges one of the machine's text tools. It counts as a read, since it can only change the text that passes through it. */
export function planFilter({ host }: Scope, name: string, words: readonly string[]): FilterStep | NoPlan {
  const refuse = (message: string, code = 'denied'): NoPlan => ({ action: 'refuse', code, message, rule: 'filters' });
  const form = FILTERS.get(name);
  if (!form || host.settings.filters === false) {
    return refuse(`The operator allows only served commands after a | (filters: false), so "${name}" cannot run.`);
  }
  const fault = findFault(form, words);
  if (fault) return refuse(`Cannot run "${name}" as a filter: ${fault}`);
  const overflow = checkCommandLine(words);
  if (overflow) return refuse(overflow.message, overflow.code);
  try {
    return {
      kind: 'filter',
      name,
      words,
      launch: launchOf(name, words),
      reachesVariables: form.reachesVariables?.test(words.join(' ')),
      action: 'allow',
      effect: 'read',
      rule: 'a filter',
    };
  } catch (error) {
    return refuse(`The filter "${name}" is not on the server. ${messageOf(error)}`, 'unknown_command');
  }
}

function findFault(form: FilterForm, words: readonly string[]): string | undefined {
  const own = verbs.get(form) ?? [verbOf(form)];
  verbs.set(form, own);
  const reading = readWords(own, words);
  if (!reading.ok) {
    const flags = form.flags.match(/(?<=^|\s)-[\w-]+/g)?.join(', ') ?? 'no flag';
    return reading.isHelp ? `it takes ${flags}.` : reading.faults[0]?.message;
  }
  const textsOf = (name = ''): string[] => elementsOf(reading.input[name] ?? []).map(String);
  const [operands, replacing] = [textsOf(OPERANDS), textsOf(form.insteadOfOperand)];
  const most = replacing.length > 0 ? 0 : (form.operands ?? 0);
  // A last `-` names the pipe.
  if (operands.length > most + Number(operands.at(-1) === '-' && words.at(-1) === '-')) {
    return 'it reads only the pipe, and an extra word would name a file. Leave that out, or quote a pattern that has spaces.';
  }
  const { script } = form;
  const scripts = [...replacing, ...operands.slice(0, most)];
  return script && !scripts.every(script.accepts) ? `it takes only ${script.allowed}.` : undefined;
}

function verbOf({ flags, flagsComeFirst, readsNothing }: FilterForm): Verb {
  const options = (flags.match(/\S+/g) ?? []).map((term): Parameter => {
    const [, spellings = '', mark = ''] = /^([^=#]+)(.*)$/.exec(term) ?? [];
    const [flag = '', ...flagAliases] = spellings.split('|');
    const option = { name: flag, flag, flagAliases, type: mark === '' ? 'boolean' : 'string' } as const;
    if (mark === '==') return { ...option, multiple: true, minItems: 2, maxItems: 2 };
    return { ...option, ...(mark === '=?' && { takes: 'optional' }), ...(mark === '#' && { rejects: [COUNT] }) };
  });
  const slots = options.map(({ name, multiple }): Slot => ({ parameter: name, ...(multiple && { list: 'spread' }) }));
  const operands: Parameter = { name: OPERANDS, kind: 'positional', type: 'string', multiple: true };
  return {
    path: [],
    summary: '',
    operandsEndOptions: flagsComeFirst,
    pathEndsOptions: readsNothing,
    parameters: [...options, operands],
    argv: [...slots, { separator: '--' }, { parameter: OPERANDS }],
  };
}

// It starts at the root, so that a relative folder on PATH cannot put a project's own file in its place.
function launchOf(name: string, words: readonly string[]): Launch {
  const launch = planLaunch({ command: [name], cwd: parse(process.cwd()).root });
  const env = Object.fromEntries(Object.entries(launch.env).filter(([variable]) => KEPT_VARIABLE.test(variable)));
  return { ...launch, args: [...launch.args, ...words], env, startsNothing: true };
}
