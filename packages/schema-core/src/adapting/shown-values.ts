import type { Json, Parameter } from '../catalog.js';
import { elementsOf, isJson } from '../json.js';
import { isSecret, isSecretName } from '../secrets.js';

/** The environment that the program was built in. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Keeps what belongs to this machine, or may be a secret, out of a catalog. */
export interface Screen {
  /** The default as a value of the parameter's type, if it may be shown. */
  readonly defaultOf: (parameter: Parameter, value: unknown) => Json | undefined;
  /** Help without colours, and with `$NAME` in place of a folder or a secret from the environment. */
  readonly text: (help: string) => string;
}

const ABSOLUTE_PATH = /^(\/.|[a-z]:[\\/]|\\\\|file:)/i;
// A shorter value turns up inside other text by chance.
const DISTINCTIVE_LENGTH = 8;

/** Makes the screen for one reading of a tree. */
export function createScreen(environment: Environment): Screen {
  const variables = Object.entries(environment).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  const masked = variables
    .filter(({ name, value }) =>
      /^(HOME|USERPROFILE|PWD)$/.test(name)
        ? /[\\/].+[\\/]/.test(value)
        : isSecretName(name) && value.length >= DISTINCTIVE_LENGTH,
    )
    .sort((a, b) => b.value.length - a.value.length);
  // One digit says nothing of its origin, and most environments hold a 0 and a 1.
  const isPrivate = (text: string): boolean =>
    ABSOLUTE_PATH.test(text) ||
    (!/^\d$/.test(text) &&
      variables.some(({ value }) => text === value || (value.length >= DISTINCTIVE_LENGTH && text.includes(value))));
  return {
    defaultOf(parameter, value): Json | undefined {
      if (typeof value === 'boolean') return parameter.type === 'boolean' || parameter.takes ? value : undefined;
      const typed = asTyped(parameter, value);
      if (typed === undefined || isSecret(parameter)) return undefined;
      return elementsOf(typed).some((element) => isPrivate(String(element))) ? undefined : typed;
    },
    text(help): string {
      // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character.
      const plain = help.replace(/\u001b\[[\d;]*m/g, '');
      return masked.reduce((text, { name, value }) => text.replaceAll(value, () => `$${name}`), plain);
    },
  };
}

function asTyped(parameter: Parameter, value: unknown): Json | undefined {
  if (!isJson(value) || (Array.isArray(value) && !parameter.multiple)) return undefined;
  const elements = elementsOf(value).flatMap((element): Json[] => {
    if (typeof element !== 'string' && typeof element !== 'number') return [];
    if (parameter.type === 'string') return [String(element)];
    return parameter.type !== 'boolean' && element !== '' && Number.isFinite(Number(element)) ? [Number(element)] : [];
  });
  if (elements.length === 0 || elements.length < elementsOf(value).length) return undefined;
  return parameter.multiple ? elements : elements[0];
}
