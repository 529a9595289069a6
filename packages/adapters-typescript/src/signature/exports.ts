import type { Signature, Signatures } from '@verbport/adapters-function';
import { messageOf } from '@verbport/schema-core';
import type { Signature as CallSignature, Node, Type, TypeChecker, Symbol as TypeSymbol } from 'typescript';
import { ts } from '../compiler.js';
import { type Project, placeOf } from '../program/project.js';
import { commentOf, tagsOf } from './docs.js';
import { effectOf } from './effect.js';
import { readParameters } from './parameters.js';
import { type Uncarried, uncarried } from './site.js';
import { writtenSignature } from './written-signature.js';

const HIDING_TAGS = ['internal', 'private', 'ignore'];

/** The signature of each exported function, and of each function in a default export. */
export function signaturesOf({ program, namespace, folder }: Project): Signatures {
  const checker = program.getTypeChecker();
  const exported = checker.getPropertiesOfType(checker.getTypeAtLocation(namespace));
  const main = exported.find(({ name }) => name === 'default');
  const mainType = main && checker.getTypeOfSymbol(main);
  const members = mainType && !checker.isArrayLikeType(mainType) ? checker.getPropertiesOfType(mainType) : [];
  const entries = [...members, ...exported].flatMap((symbol) => {
    const call = callOf(checker.getTypeOfSymbol(symbol), checker);
    if (call) return [[symbol.name, describe(symbol, call, checker, folder)]];
    const isHidden = declared(symbol, checker)
      .getJsDocTags()
      .some(({ name }) => HIDING_TAGS.includes(name));
    return isHidden ? [[symbol.name, { isHidden }]] : [];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}

/** How a function is called, or the handler of a declaration that declares no arguments. */
function callOf(type: Type, checker: TypeChecker): CallSignature | undefined {
  const handler = type.getProperty('arguments') ? undefined : type.getProperty('handler');
  return type.getCallSignatures()[0] ?? (handler && checker.getTypeOfSymbol(handler).getCallSignatures()[0]);
}

function declared(exported: TypeSymbol, checker: TypeChecker): TypeSymbol {
  return exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
}

function describe(exported: TypeSymbol, call: CallSignature, checker: TypeChecker, folder: string): Signatures[string] {
  const symbol = declared(exported, checker);
  const tags = tagsOf(call, symbol);
  if (HIDING_TAGS.some((tag) => tags.has(tag))) return { isHidden: true };
  const written = writtenSignature(call, checker);
  const node = symbol.declarations?.[0] ?? written?.declaration;
  if (!written || !node) return { gap: 'Its signature is computed, and has no declaration to read.' };
  try {
    const site = { label: exported.name, node };
    checkResult(call, checker, site);
    const description = commentOf(symbol, checker) || commentOf(call, checker) || (tags.get('description') ?? '');
    return {
      description,
      effect: effectOf(tags, site),
      ...readParameters(written, checker),
    } satisfies Signature;
  } catch (error) {
    const [own, cause] = [placeOf(node, folder), placeOf((error as Partial<Uncarried>).node ?? node, folder)];
    return { gap: `${own}: ${messageOf(error)}${cause === own ? '' : ` See ${cause}.`}` };
  }
}

function checkResult(call: CallSignature, checker: TypeChecker, site: { label: string; node: Node }): void {
  const result = checker.getAwaitedType(call.getReturnType());
  if (!result?.getCallSignatures().length && !result?.symbol?.name.startsWith('AsyncGenerator')) return;
  throw uncarried(
    site,
    'returns a function or a stream, which JSON cannot carry. Return plain data, or tag it @internal',
  );
}
