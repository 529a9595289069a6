import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readTextFile, resolvePath } from '@verbport/runner';
import { nameParameters, type Parameter, type Run, setupError, type Verb } from '@verbport/schema-core';
import type { TaskList } from './task-list.js';

/** The one view of what `just --dump` prints. Dumping evaluates nothing. */
interface JustModule {
  readonly source?: string;
  readonly recipes: Readonly<Record<string, Recipe>>;
  readonly aliases: Readonly<Record<string, { readonly target: string }>>;
  readonly modules?: Readonly<Record<string, JustModule>>;
}

interface Recipe {
  readonly name: string;
  readonly doc: string | null;
  readonly private: boolean;
  readonly attributes: readonly unknown[];
  readonly body: unknown;
  readonly dependencies: readonly { readonly recipe: string; readonly arguments: unknown }[];
  readonly parameters: readonly RecipeParameter[];
}

interface RecipeParameter {
  readonly name: string;
  readonly kind: 'singular' | 'plus' | 'star';
  readonly default: unknown;
  readonly help?: string | null;
  readonly long?: string | null;
  readonly short?: string | null;
  readonly value?: string | null;
}

const IMPORT = /^import\??\s+['"](.+?)['"]/gm;
const SHELL_SYNTAX = {
  pattern: '[;&|<>$`\'"\\\\(){}*?[\\]!#~\\n\\r]',
  reason: 'the recipe pastes it into a shell command, where it would be read as syntax',
};

/** The public recipes of a justfile and of its modules. */
export async function listJustRecipes(file: string, run: Run): Promise<TaskList> {
  const { outcome, stdout, stderr } = await run(['--justfile', file, '--dump', '--dump-format', 'json']);
  if (outcome.status !== 'ok') throw setupError('bad_tasks', `just cannot read ${file}:\n${stderr || outcome.message}`);
  const files = new Set([file]);
  const visit = (module: JustModule, path: readonly string[]): Verb[] => {
    if (module.source) files.add(module.source);
    const recipes = Object.values(module.recipes).filter((recipe) => !recipe.private);
    const below = Object.entries(module.modules ?? {}).flatMap(([name, inner]) => visit(inner, [...path, name]));
    return [...recipes.map((recipe) => toVerb(recipe, module, [...path, recipe.name])), ...below];
  };
  const root: JustModule = JSON.parse(stdout);
  const verbs = visit(root, []);
  // The dump does not say which files were imported.
  for (const each of files) {
    const imports = existsSync(each) ? readTextFile(each).matchAll(IMPORT) : [];
    for (const [, name = ''] of imports) files.add(resolvePath(dirname(each), name));
  }
  return { verbs, files: [...files] };
}

function toVerb(recipe: Recipe, module: JustModule, path: readonly string[]): Verb {
  const parameters = nameParameters(recipe.parameters.map((parameter) => toParameter(parameter, recipe)));
  const slotsOf = (isPositional: boolean): { parameter: string }[] =>
    parameters.filter(({ kind }) => (kind === 'positional') === isPositional).map(({ name }) => ({ parameter: name }));
  const options = slotsOf(false);
  const aliases = Object.keys(module.aliases).filter((name) => module.aliases[name]?.target === recipe.name);
  return {
    path,
    ...(aliases.length > 0 && { aliases }),
    summary: recipe.doc ?? '',
    ...(needsConfirmation(recipe, module) && { effect: 'destructive' }),
    parameters,
    argv: [...path, ...options, ...(options.length > 0 ? [{ separator: '--' }] : []), ...slotsOf(true)],
    ...(options.length === 0 && parameters.length > 0 && { pathEndsOptions: true }),
  };
}

function toParameter(parameter: RecipeParameter, { body, dependencies }: Recipe): Parameter {
  const { name, kind, help, long, short, value } = parameter;
  const [flag, ...flagAliases] = [...(long ? [`--${long}`] : []), ...(short ? [`-${short}`] : [])];
  const spelling = { name, ...(help && { help }), ...(flag ? { flag, flagAliases } : { kind: 'positional' as const }) };
  if (typeof value === 'string') return { ...spelling, type: 'boolean' };
  const use = JSON.stringify(['variable', name]);
  const unquoted = JSON.stringify([body, dependencies]).replaceAll(`["call","quote",${use}]`, '');
  return {
    ...spelling,
    type: 'string',
    ...(kind !== 'singular'
      ? { multiple: true }
      : typeof parameter.default === 'string' && { default: parameter.default }),
    ...(kind !== 'star' && parameter.default === null && { required: true }),
    ...(unquoted.includes(use) && { rejects: [SHELL_SYNTAX] }),
  };
}

// A dependency in another module is not looked up, and counts as one that asks.
function needsConfirmation(recipe: Recipe | undefined, module: JustModule): boolean {
  if (!recipe || /^\[.*"confirm"[:,\]]/.test(JSON.stringify(recipe.attributes))) return true;
  return recipe.dependencies.some((dependency) => needsConfirmation(module.recipes[dependency.recipe], module));
}
