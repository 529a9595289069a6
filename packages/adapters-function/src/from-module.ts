import { type Gap, isRecord, ownField, type Source } from '@verbport/schema-core';
import { type Declaration, isDeclaration } from './declaration.js';
import { type FunctionOptions, fromFunctions } from './from-functions.js';
import { verbPath } from './prepare.js';
import { declareSignature, type Signatures } from './signature.js';

/** How a module is served. */
export interface ModuleOptions extends FunctionOptions {
  /** What its plain functions take, as `@verbport/adapters-typescript` derives it. */
  readonly signatures?: Signatures;
}

interface Exported {
  readonly key: string;
  readonly value: unknown;
  readonly owner?: object;
}

const NO_SIGNATURE =
  'Its signature could not be read. Export it by name with typed parameters, or declare its arguments.';

/** A source for a loaded module's exports: declarations, plain functions, or both. A declaration wins a shared name. */
export function fromModule(exports: object, { name, signatures = {} }: ModuleOptions): Source {
  const exported = listExports(exports as Record<string, unknown>);
  const declarations = exported.flatMap(({ key, value }) => declarationsIn(key, value));
  const declared = new Set(declarations.map((declaration) => declaration.name));
  const gaps: Gap[] = [];
  for (const { key, value, owner } of exported) {
    const signature = ownField(signatures, key);
    if (!isPlainFunction(value) || (signature && 'isHidden' in signature)) continue;
    const path = verbPath(key === 'default' ? value.name.replace(/^default(_\d+)?$/, '') : key);
    if (declared.has(path.join(' '))) continue;
    if (!signature || 'gap' in signature) gaps.push({ path, reason: signature?.gap ?? NO_SIGNATURE });
    else declarations.push({ ...declareSignature(signature, value.bind(owner)), name: path.join(' ') });
  }
  const source = fromFunctions(declarations, { name });
  return { ...source, catalog: { ...source.catalog, gaps: [...source.catalog.gaps, ...gaps] } };
}

// The members of a default export count too, which is also where CommonJS puts `module.exports`.
function listExports({ default: main, 'module.exports': _same, ...named }: Record<string, unknown>): Exported[] {
  const holdsMembers = (isRecord(main) && !isDeclaration(main)) || isPlainFunction(main);
  const members = holdsMembers ? Object.entries(main).map(([key, value]) => ({ key, value, owner: main })) : [];
  const mainKeys = new Set(isDeclaration(main) ? Object.keys(main) : []);
  const own = Object.entries(named).filter(
    ([key, value]) => !mainKeys.has(key) || ownField(Object(main), key) !== value,
  );
  const listed = [...members, ...own.map(([key, value]) => ({ key, value }))].filter(({ key }) => key !== 'default');
  const unique = listed.filter((a, index) => listed.findIndex((b) => a.key === b.key && a.value === b.value) === index);
  return unique.some(({ value }) => value === main) ? unique : [...unique, { key: 'default', value: main }];
}

function declarationsIn(key: string, value: unknown): Declaration[] {
  if (isDeclaration(value)) return [named(value, key === 'default' ? '' : key)];
  return Array.isArray(value) ? value.filter(isDeclaration) : [];
}

function named(declaration: Declaration, key: string): Declaration {
  const name = declaration.name ?? verbPath(key).join(' ');
  return { ...declaration, name, handler: declaration.handler.bind(declaration) };
}

function isPlainFunction(value: unknown): value is (...values: unknown[]) => unknown {
  const isClass = (candidate: unknown): boolean => /^class\b/.test(Function.prototype.toString.call(candidate));
  return typeof value === 'function' && !('~standard' in value) && !isClass(value);
}
