// The file is read as text. Asking make itself, even with -n or -p, would run every $(shell …) in it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readTextFile } from '@verbport/runner';
import type { Gap, Parameter, Verb } from '@verbport/schema-core';
import { commentText, type TaskList } from './task-list.js';

const INCLUDE = /^\s*[-s]?include\s+([^#]+)/;
// Targets, then a colon that is no part of `:=`, then what they need. With a `=` there, it sets a variable.
const RULE = /^([^\t:=#][^:=#]*?)&?::?(?![:=])([^#;]*)(?:;[^#]*)?(#.*)?$/;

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
  { name: 'silent', type: 'boolean', flagAliases: ['-s'], inherited: true, help: 'Do not print each step' },
];

/** The targets of a Makefile and of the files that it includes. One that names a file is left out, unless it is phony. */
export function listMakeTargets(makefile: string, cwd: string): TaskList {
  const files = new Set([makefile]);
  const summaries = new Map<string, string>();
  const phony = new Set<string>();
  const gaps: Gap[] = [];
  for (const file of files) {
    let above: string[] = [];
    for (const line of existsSync(file) ? logicalLines(readTextFile(file)) : []) {
      const included = wordsOf(INCLUDE.exec(line)?.[1]);
      for (const name of included) if (!/[$*]/.test(name)) files.add(resolve(cwd, name));
      // Lists of what a compiler read hold no tasks.
      if (included.some((name) => /[$*]/.test(name)) && !/\.d\b|dep/i.test(line)) {
        gaps.push({ path: [], reason: `"${line.trim()}" is computed, so the targets in those files are not served.` });
      }
      const [, names = '', needs = '', beside] = (included.length === 0 && RULE.exec(line)) || [];
      const isPhonyList = names.trim() === '.PHONY';
      if (isPhonyList) for (const name of wordsOf(needs)) phony.add(name);
      else if (!needs.includes('=') && !/^\s*(if(n?eq|n?def)\b|\$\()/.test(line)) {
        const summary = commentText(beside ? [beside] : above);
        for (const name of wordsOf(names)) summaries.set(name, summaries.get(name) || summary);
      }
      if (line.startsWith('#')) above.push(line);
      else if (!isPhonyList) above = [];
    }
  }
  const isTask = (name: string): boolean => !/[%$()]/.test(name) && (phony.has(name) || !/[./]/.test(name));
  const verbs = [...summaries].filter(([name]) => isTask(name)).map(([name, summary]) => toVerb(name, summary));
  return { verbs, gaps, files: [...files] };
}

function toVerb(name: string, summary: string): Verb {
  const argv = [name, ...PARAMETERS.map(({ name: parameter }) => ({ parameter }))];
  return { path: [name], summary: summary.replace(`${name}: `, ''), parameters: PARAMETERS, argv };
}

function logicalLines(text: string): string[] {
  return text
    .replace(/\\\n/g, ' ')
    .replace(/^ *(?:(?:export|override) +)*define\s.*?^ *endef\b/gms, '')
    .split('\n');
}

function wordsOf(text = ''): string[] {
  return text.match(/\S+/g) ?? [];
}
