import type { Parameter, Verb } from '../catalog.js';
import { setupError } from '../fault.js';
import { nearest } from '../nearest.js';
import { findParameter } from '../spelling.js';

/** What a parser cannot say of a parameter. */
export type ParameterDeclaration = Partial<
  Pick<Parameter, 'effect' | 'secret' | 'type' | 'multiple' | 'required' | 'help'>
>;

/** What a parser cannot say of a verb. `aliases` are added to the command's own. */
export interface VerbDeclaration extends Pick<Verb, 'effect' | 'aliases' | 'keywords'> {
  /** By name or by flag. */
  readonly parameters?: Readonly<Record<string, ParameterDeclaration>>;
}

const VERB_KEYS = ['effect', 'aliases', 'keywords', 'parameters'];
const PARAMETER_KEYS = ['effect', 'secret', 'type', 'multiple', 'required', 'help'];
const EFFECTS = ['read', 'write', 'destructive'];

/** Adds an author's declarations to the verbs. One that names nothing throws, since a typo could leave a verb unguarded. */
export function declareVerbs(verbs: readonly Verb[], declarations: Readonly<Record<string, VerbDeclaration>>): Verb[] {
  const byKey = new Map(Object.entries(declarations));
  const keys = verbs.map(({ path }) => path.join(' '));
  for (const key of byKey.keys()) if (!keys.includes(key)) throw unknownName('"verbs"', key, keys);
  return verbs.map((verb) => {
    const declaration = byKey.get(verb.path.join(' '));
    if (!declaration) return verb;
    checkDeclaration(`"${verb.path.join(' ')}"`, declaration, VERB_KEYS);
    const aliases = declaration.aliases && [...(verb.aliases ?? []), ...declaration.aliases];
    return { ...verb, ...declaration, ...(aliases && { aliases }), parameters: declareParameters(verb, declaration) };
  });
}

/** The error for a name in the options that the program does not have. */
export function unknownName(where: string, name: string, known: readonly string[]): Error {
  const close = nearest(name, known);
  const hint =
    close === undefined ? `It has: ${known.map((one) => `"${one}"`).join(', ')}.` : `Did you mean "${close}"?`;
  return setupError('unknown_name', `The option ${where} names "${name}", which the program lacks. ${hint}`);
}

// In JavaScript, a misspelt "destructive" would otherwise run unasked.
function checkDeclaration(subject: string, declaration: Pick<Verb, 'effect'>, keys: readonly string[]): void {
  const check = (kind: string, word: string, known: readonly string[]): void => {
    if (known.includes(word)) return;
    const message = `The declaration of ${subject} has the unknown ${kind} "${word}". Write one of: ${known.join(', ')}.`;
    throw setupError('bad_declaration', message);
  };
  for (const key of Object.keys(declaration)) check('key', key, keys);
  if (declaration.effect !== undefined) check('effect', declaration.effect, EFFECTS);
}

function declareParameters(verb: Verb, declaration: VerbDeclaration): Parameter[] {
  const changes = new Map<Parameter, ParameterDeclaration>();
  const names = verb.parameters.map(({ name }) => name);
  for (const [key, change] of Object.entries(declaration.parameters ?? {})) {
    const parameter = findParameter(verb, key);
    if (!parameter) throw unknownName(`"parameters" of "${verb.path.join(' ')}"`, key, names);
    checkDeclaration(`"${key}" of "${verb.path.join(' ')}"`, change, PARAMETER_KEYS);
    changes.set(parameter, change);
  }
  return verb.parameters.map((parameter) => changed(parameter, changes.get(parameter) ?? {}));
}

function changed(parameter: Parameter, change: ParameterDeclaration): Parameter {
  const merged = { ...parameter, ...change };
  // A new type changes what the agent sends, not whether the flag is followed by a value.
  const wasSwitch = parameter.type === 'boolean';
  const takes = wasSwitch === (merged.type === 'boolean') ? undefined : wasSwitch ? 'none' : 'value';
  const { default: _stale, ...withoutDefault } = merged;
  const isDefaultStale = merged.secret || merged.type !== parameter.type || merged.multiple !== parameter.multiple;
  return { ...(takes && { takes }), ...(isDefaultStale && !wasSwitch ? withoutDefault : merged) };
}
