import { type Gap, isRecord, ownField, type Source } from '@verbport/schema-core';
import { type Declaration, isDeclaration } from './declaration.js';
import { type FunctionOptions, fromFunctions } from './from-functions.js';
import { type Exported, isPlainFunction, listExports } from './list-exports.js';
import { verbPath } from './prepare.js';
import { ourKey } from './schema/check-keys.js';
import { declareSignature, type Signatures } from './signature.js';

/** How a module is served. */
export interface ModuleOptions extends FunctionOptions {
  /** What its plain functions take, as `@verbport/adapters-typescript` derives it. */
  readonly signatures?: Signatures;
}

const DESCRIBING = ['arguments', 'schema', 'description'];
const NO_SIGNATURE =
  'Its signature could not be read. Export it by name with typed parameters, or declare its arguments.';

/** A source for a loaded module's exports: declarations, plain functions, or both. A declaration wins a shared name. */
export function fromModule(exports: object, { name, signatures = {} }: ModuleOptions): Source {
  const exported = listExports(exports);
  const declarations = findDeclarations(exported, signatures);
  const declared = new Set(declarations.map((declaration) => declaration.name));
  const gaps: Gap[] = [];
  for (const { key, value, owner } of exported) {
    const signature = ownField(signatures, key);
    if (signature && 'isHidden' in signature) continue;
    if (!isPlainFunction(value)) {
      if (key !== 'default' || !isPlainObject(value)) gaps.push(...methodsGap(key, value));
      continue;
    }
    const path = verbPath(key === 'default' ? value.name.replace(/^default(_\d+)?$/, '') : key);
    if (declared.has(path.join(' '))) continue;
    if (!signature || 'gap' in signature) gaps.push({ path, reason: signature?.gap ?? NO_SIGNATURE });
    else declarations.push({ ...declareSignature(signature, value.bind(owner)), name: path.join(' ') });
  }
  const source = fromFunctions(declarations, { name });
  return { ...source, catalog: { ...source.catalog, gaps: [...source.catalog.gaps, ...gaps] } };
}

// To serve methods unasked would expose a client or a helper that is exported for other modules to use.
function methodsGap(key: string, value: unknown): Gap[] {
  if (Object(value) !== value || Array.isArray(value) || isDeclaration(value) || isAttempt(value)) return [];
  const owner = typeof value === 'function' ? value : Object.getPrototypeOf(value)?.constructor;
  const isClass = typeof owner === 'function' && /^class\b/.test(Function.prototype.toString.call(owner));
  const methods = [value, ...(isClass ? [owner.prototype] : [])]
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([name, member]) => name !== 'constructor' && !name.startsWith('_') && isPlainFunction(member.value));
  if (methods.length === 0 || '~standard' in Object(value) || owner?.prototype instanceof Error) return [];
  const reason =
    `The methods of "${key}", such as ${methods[0]?.[0]}, are not served. ` +
    'Export a function for each one that you want, or tag the export @internal.';
  return [{ path: verbPath(key), reason, skipped: true }];
}

function isPlainObject(value: unknown): boolean {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}

function findDeclarations(exported: readonly Exported[], signatures: Signatures): Declaration[] {
  const isExportedAlone = (member: unknown): boolean => exported.some(({ value }) => value === member);
  return exported.flatMap(({ key, value }): Declaration[] => {
    const isMeant = (member: unknown): boolean => isDeclaration(member) || isAttempt(member);
    if (Array.isArray(value)) return value.filter((member) => isMeant(member) && !isExportedAlone(member));
    const name = verbPath(key === 'default' ? '' : key).join(' ');
    if (isDeclaration(value)) return [{ ...withArguments(value, ownField(signatures, key)), name: value.name ?? name }];
    return isAttempt(value) ? [{ ...value, name }] : [];
  });
}

/** Whether it was meant as a declaration, with its handler under another key. It is passed on, to become a gap. */
function isAttempt(value: unknown): value is Declaration {
  if (!isRecord(value) || '~standard' in value) return false;
  const callable = Object.keys(value).filter((key) => isPlainFunction(value[key]));
  if ('arguments' in value) return callable.length > 0;
  const isDescribed = Object.keys(value).some((key) => !callable.includes(key) && DESCRIBING.includes(ourKey(key)));
  return isDescribed && callable.map(ourKey).join() === 'handler';
}

/** Where no arguments are declared, the type of the handler's input stands in for them. */
function withArguments(declaration: Declaration, signature: Signatures[string] | undefined): Declaration {
  const handler = declaration.handler.bind(declaration) as (...values: unknown[]) => unknown;
  const isTyped = signature && 'parameters' in signature && signature.parameters[0]?.from.endsWith('input');
  if (!isTyped || (declaration.arguments ?? declaration.schema)) return { ...declaration, handler };
  return { ...declareSignature(signature, handler), ...declaration, handler };
}
