import type { Setup } from '../config/setup.js';
import type { Finding } from './finding.js';

// As a shell, a client's settings or Windows would write one: `${A}`, `${env:A}`, `$A` and `%A%`.
const REFERENCE = /\$\{(?:env:)?(\w+)[^{}]*\}|(?<![\w$])\$([A-Z_][A-Z\d_]*)\b|%([A-Z_][A-Z\d_]+)%/;

/** Finds the variables whose value looks as if it names another variable. A config expands none. */
export function checkVariables({ plans }: Setup): Finding[] {
  return plans.flatMap(({ name, env = {} }) =>
    Object.entries(env).flatMap(([key, value]): Finding[] => {
      const [reference, ...names] = (typeof value === 'string' && REFERENCE.exec(value)) || [];
      if (!reference) return [];
      const message = `"${name}" gets ${key} as it is typed: ${reference} is not expanded.`;
      const fix =
        reference === value
          ? `To pass the variable, write "${key}": { "env": "${names.find(Boolean)}" }.`
          : 'Write the value out, or put all of it in one variable and pass that as { "env": "NAME" }.';
      return [{ check: 'variables', level: 'warning', message, fix }];
    }),
  );
}
