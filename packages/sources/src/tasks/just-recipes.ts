import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readTextFile, resolvePath } from '@verbport/runner';
import { nameParameters, type Parameter, type Run, setupError, type Verb } from '@verbport/schema-core';
import type { TaskList } from './task-list.js';

/** The one view of what `just --dump` prints. Dumping evaluates nothing. */
interface JustModule {
  readonly source?: string;
  /** The default recipe. */
  readonly first?: string | null;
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
    return [...recipes.map((recipe) => toVerb(recipe, module, path)), ...below];
  };
  const root: JustModule = JSON.parse(stdout);
  const verbs = visit(root, []);
  // The dump does not say which files were imported.
  for (const each of files) {
    const imports = existsSync(each) ? readTextFile(each).matchAll(IMPORT) : [];
    for (const [, name = ''] of imports) files.add(resolvePath(dirname(each), name));
  }
  return { verbs, files: [...files], defaultTask: root.first ?? undefined };
}

function toVerb(recipe: Recipe, module: JustModule, parents: readonly string[]): Verb {
  const parameters = nameParameters(recipe.parameters.map((parameter) => toParameter(parameter, recipe)));
  const slotsOf = (isPositional: boolean): { parameter: string }[] =>
    parameters.filter(({ kind }) => (kind === 'positional') === isPositional).map(({ name }) => ({ parameter: name }));
  const options = slotsOf(false);
  const otherNames = Object.keys(module.aliases).filter((name) => module.aliases[name]?.target === recipe.name);
  // A module's recipe is typed as `web::serve` or as `web serve`.
  const spellings = [recipe.name, ...otherNames].flatMap((name) =>
    ['::', ' '].map((joint) => [...parents, name].join(joint)),
  );
  const [name = '', ...aliases] = new Set(spellings);
  return {
    path: [name],
    ...(aliases.length > 0 && { aliases }),
    summary: recipe.doc ?? '',
    ...(needsConfirmation(recipe, module) && { effect: 'destructive' }),
    parameters,
    argv: [name, ...options, ...(options.length > 0 ? [{ separator: '--' }] : []), ...slotsOf(true)],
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

// The dump does not say which module a dependency is in, so every recipe of that name counts.
function needsConfirmation(recipe: Recipe, module: JustModule): boolean {
  const reached = new Set([recipe]);
  const all = recipesBelow(module);
  for (const { dependencies } of reached) {
    const names = dependencies.map((dependency) => dependency.recipe.split('::').at(-1));
    for (const each of all) if (names.includes(each.name)) reached.add(each);
  }
  return [...reached].some(({ attributes }) => /"confirm"[:,\]]/.test(JSON.stringify(attributes)));
}

function recipesBelow({ recipes, modules = {} }: JustModule): Recipe[] {
  return [...Object.values(recipes), ...Object.values(modules).flatMap(recipesBelow)];
}
