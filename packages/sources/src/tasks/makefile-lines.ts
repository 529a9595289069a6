// A Makefile is read as text. Asking make itself, even with -n or -p, would run every $(shell …) in it.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readTextFile } from '@verbport/runner';

const INCLUDE = /^ *[-s]?include\s+([^#]+)/;
const ASSIGNMENT = /^ *(?:(?:export|override) +)*([\w.-]+)\s*(:*|[?+!])=([^#]*)/;
const LONGEST_VALUE = 10_000;

/** A Makefile with the files that it includes, and with its plain variables filled in. */
export interface MakefileText {
  /** A recipe or an assignment is an empty line. An `include` that cannot be followed stays as it is. */
  readonly lines: readonly string[];
  /** Each value that was given to `.DEFAULT_GOAL`. */
  readonly defaultGoals: readonly string[];
  readonly files: readonly string[];
}

/** Reads a Makefile as make would in `cwd`, as far as that takes no function and no command. */
export function readMakefile(makefile: string, cwd: string): MakefileText {
  const files = new Set<string>();
  const variables = new Map<string, string>();
  const defaultGoals: string[] = [];
  const expand = (text: string): string =>
    text.replace(/\$[({]([\w.-]+)[)}]/g, (reference, name: string) => variables.get(name) ?? reference);

  function assign(name: string, operator: string, text: string): void {
    if (operator === '?' && variables.has(name)) return;
    const value = `${operator === '+' ? (variables.get(name) ?? '') : ''} ${expand(text)}`.trim();
    const known = operator === '!' || value.length > LONGEST_VALUE ? `$(${name})` : value;
    variables.set(name, known);
    if (name === '.DEFAULT_GOAL') defaultGoals.push(known);
  }

  function filesMatching(pattern: string): string[] {
    const [folder, [start = '', end]] = [dirname(pattern), basename(pattern).split('*')];
    if (end === undefined) return [pattern];
    files.add(folder);
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    return names.filter((name) => name.startsWith(start) && name.endsWith(end)).map((name) => join(folder, name));
  }

  function readLine(line: string): string[] {
    const [, name, operator = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name) assign(name, operator, value);
    if (name || line.startsWith('\t')) return [''];
    const included = INCLUDE.exec(line)?.[1];
    if (!included) return [line.replace(/^[^#]+/, expand)];
    // The dependency files that a compiler writes hold no tasks.
    if (/\.d\b|\bdep(s|end)?\b|_?DEP/.test(included)) return [''];
    const patterns = wordsOf(expand(included).replace(/\$\(wildcard ([^$()]+)\)/g, '$1'));
    if (patterns.some((pattern) => /\$|\*.*[*/]/.test(pattern))) return [line];
    return patterns.flatMap((pattern) => filesMatching(resolve(cwd, pattern))).flatMap(readFile);
  }

  function readFile(file: string): string[] {
    if (files.has(file)) return [];
    files.add(file);
    return existsSync(file) ? logicalLines(readTextFile(file)).flatMap(readLine) : [];
  }

  return { lines: readFile(makefile), defaultGoals, files: [...files] };
}

/** The words of a list. */
export function wordsOf(text = ''): string[] {
  return text.match(/\S+/g) ?? [];
}

function logicalLines(text: string): string[] {
  return text
    .replace(/\\\n/g, ' ')
    .replace(/^ *(?:(?:export|override) +)*define\s.*?^ *endef\b/gms, '')
    .split('\n');
}
