import { type Catalog, createScreen, type Environment, type Parameter, type Screen } from '@verbport/schema-core';
import type { Instance } from '../instance/internals.js';
import { compact } from '../parameters/draft.js';
import { verbsOf } from './verbs.js';
import type { CommandTree } from './walk.js';

/** A tree's catalog, with nothing in it that came from this environment or machine. */
export function catalogOf(tree: CommandTree, instance: Instance, environment: Environment): Catalog {
  const screen = createScreen(environment);
  const verbs = verbsOf(tree).map((verb) => ({
    ...verb,
    summary: screen.text(verb.summary),
    parameters: verb.parameters.map((parameter) => screened(parameter, screen)),
  }));
  const gaps = tree.gaps.map(({ path, reason }) => ({ path, reason: screen.text(reason) }));
  const name = instance.$0.replace(/^.*[\\/]|\.[cm]?[jt]s$/g, '') || 'program';
  return { version: 1, name, verbs, gaps };
}

function screened(parameter: Parameter, screen: Screen): Parameter {
  return compact({
    ...parameter,
    default: screen.defaultOf(parameter, parameter.default),
    help: parameter.help && screen.text(parameter.help),
  });
}
