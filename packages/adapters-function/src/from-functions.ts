import { type Failure, type Gap, messageOf, type Source, type Verb } from '@verbport/schema-core';
import { checkInput } from './call/check-input.js';
import { runHandler } from './call/run-handler.js';
import type { Declaration } from './declaration.js';
import { type Prepared, prepare, verbPath } from './prepare.js';
import { hasUndecidedUnion } from './shape/alternatives.js';

/** Declarations under the names of their verbs, or a list in which each has a `name`. */
export type Declarations = Readonly<Record<string, Declaration>> | readonly Declaration[];

/** How a set of functions is served. */
export interface FunctionOptions {
  /** The source's name: the first word of every verb id. */
  readonly name: string;
}

/** A source that runs these functions in this process. One that cannot be served is a gap in its catalog. */
export function fromFunctions(declarations: Declarations, options: FunctionOptions): Source {
  const { functions, gaps } = prepareAll(declarations);
  const find = (verb: Verb): Prepared | undefined => functions.get(verb.path.join(' '));
  const validate: Source['validate'] = async ({ verb, input }) => {
    const prepared = find(verb);
    const checked = prepared && (await checkInput(prepared, input));
    return checked?.ok ? [] : (checked?.faults ?? [{ message: unknownVerb(verb).message }]);
  };
  return {
    catalog: { version: 1, name: options.name, verbs: [...functions.values()].map(({ verb }) => verb), gaps },
    ...([...functions.values()].some(checksMore) && { validate }),
    execute: async ({ verb, input, stdin }, context) => {
      const prepared = find(verb);
      if (!stdin) return prepared ? runHandler(prepared, input, context) : unknownVerb(verb);
      return { status: 'refused', code: 'invalid_arguments', message: 'A function reads no stdin. Leave it out.' };
    },
  };
}

/** Whether its validator could refuse input that `parseInput` accepts. */
function checksMore({ mayRefine, layout }: Prepared): boolean {
  return mayRefine || hasUndecidedUnion(layout.shape);
}

function prepareAll(declarations: Declarations): { functions: Map<string, Prepared>; gaps: Gap[] } {
  const functions = new Map<string, Prepared>();
  const gaps: Gap[] = [];
  const taken = new Set<string>();
  for (const [key, declaration] of Object.entries(declarations)) {
    const name = declaration?.name;
    const path = typeof name === 'string' ? name.split(' ').filter(Boolean) : verbPath(key);
    const id = path.join(' ');
    try {
      if (name === undefined && Array.isArray(declarations)) throw new Error('In a list, it needs a "name".');
      if (taken.has(id)) throw new Error('Two functions have this name. Rename one.');
      functions.set(id, prepare(path, declaration));
    } catch (error) {
      functions.delete(id);
      gaps.push({ path, reason: messageOf(error) });
    }
    taken.add(id);
  }
  return { functions, gaps };
}

function unknownVerb({ path }: Verb): Failure {
  return { status: 'refused', code: 'unknown_command', message: `No function is named "${path.join(' ')}".` };
}
