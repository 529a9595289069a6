import type { Gap, Parameter, Verb } from '@verbport/schema-core';
import { readMakefile, wordsOf } from './makefile-lines.js';
import { commentText, type TaskList } from './task-list.js';

// Targets, then a colon that is no part of `:=`, then what they need. With a `=` there, it sets a variable.
const RULE = /^([^:=#]+?)&?::?(?![:=])([^#;]*)(?:;[^#]*)?(#.*)?$/;
const CONDITION = /^\s*(else\s+)?if(n?eq|n?def)\b/;

const PARAMETERS: readonly Parameter[] = [
  {
    name: 'variables',
    kind: 'positional',
    type: 'string',
    multiple: true,
    // A value is expanded by make and then by a shell, and a variable such as CC names the program to run.
    runsCommand: true,
    help: 'Variables to set, as NAME=value',
    rejects: [{ pattern: '^(?!\\w+=)', reason: 'it is not NAME=value. Run each target as a command of its own' }],
  },
  { name: 'jobs', type: 'integer', minimum: 1, flagAliases: ['-j'], inherited: true, help: 'How many steps at once' },
  { name: 'keep_going', type: 'boolean', flagAliases: ['-k'], inherited: true, help: 'Go on after a step fails' },
  { name: 'always_make', type: 'boolean', flagAliases: ['-B'], inherited: true, help: 'Rebuild what is up to date' },
  { name: 'dry_run', type: 'boolean', flagAliases: ['-n'], inherited: true, help: 'Only print the steps' },
  { name: 'silent', type: 'boolean', flagAliases: ['-s'], inherited: true, help: 'Do not print each step' },
];

/** The targets of a Makefile and of the files that it includes. One that names a file is left out, unless it is phony. */
export function listMakeTargets(makefile: string, cwd: string): TaskList {
  const { lines, defaultGoals, files } = readMakefile(makefile, cwd);
  const summaries = new Map<string, string>();
  const phony = new Set<string>();
  const gaps: Gap[] = [];
  let above: string[] = [];
  for (const line of lines) {
    const isInclude = /^ *[-s]?include\s/.test(line);
    if (isInclude) {
      gaps.push({ path: [], reason: `"${line.trim()}" is computed, so the targets in those files are not served.` });
    }
    const [, names = '', needs = '', beside] = (!isInclude && !CONDITION.test(line) && RULE.exec(line)) || [];
    const isPhonyList = names.trim() === '.PHONY';
    if (isPhonyList) for (const name of wordsOf(needs)) phony.add(name);
    else if (!needs.includes('=') && !/\$\(\w+\s/.test(names)) {
      const summary = commentText(beside ? [beside] : above);
      for (const name of wordsOf(names)) summaries.set(name, summaries.get(name) || summary);
    }
    if (line.startsWith('#')) above.push(line);
    else if (!isPhonyList) above = [];
  }
  const isTask = (name: string): boolean => !/[%$()]/.test(name) && (phony.has(name) || !/[./]/.test(name));
  const verbs = [...summaries].filter(([name]) => isTask(name)).map(([name, summary]) => toVerb(name, summary));
  const goals = defaultGoals.length > 0 ? defaultGoals : firstTargets(lines);
  return { verbs, gaps, files, defaultTask: goals.length === 1 ? goals[0] : undefined };
}

// Make's default is its first target. One inside a condition, or after an include that was not read, may not be first.
function firstTargets(lines: readonly string[]): string[] {
  let depth = 0;
  for (const line of lines) {
    if (/^ *([-s]?include\s|\$[({](eval|call|foreach)\b)/.test(line)) break;
    depth += Number(/^\s*if(n?eq|n?def)\b/.test(line)) - Number(/^\s*endif\b/.test(line));
    const [, names = '', needs = ''] = (!CONDITION.test(line) && RULE.exec(line)) || [];
    const first = wordsOf(names).find((name) => !/^\.[^/]*$|%/.test(name));
    if (first && !needs.includes('=')) return depth === 0 ? [first] : [];
  }
  return [];
}

function toVerb(name: string, summary: string): Verb {
  const argv = [name, ...PARAMETERS.map(({ name: parameter }) => ({ parameter }))];
  return { path: [name], summary: summary.replace(`${name}: `, ''), parameters: PARAMETERS, argv };
}
