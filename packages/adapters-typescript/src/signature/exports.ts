import type { Signature, Signatures } from '@verbport/adapters-function';
import type { Effect } from '@verbport/schema-core';
import type {
  Signature as CallSignature,
  Node,
  SignatureDeclaration,
  TypeChecker,
  Symbol as TypeSymbol,
} from 'typescript';
import { ts } from '../compiler.js';
import { type Project, placeOf } from '../program/project.js';
import { commentOf, tagsOf } from './docs.js';
import { readParameters } from './parameters.js';
import { type Uncarried, uncarried } from './type-schema.js';

const EFFECTS: readonly Effect[] = ['read', 'write', 'destructive'];
const HIDING_TAGS = ['internal', 'private', 'ignore'];

/** The signature of each exported function, and of each function in a default export. */
export function signaturesOf({ program, namespace, folder }: Project): Signatures {
  const checker = program.getTypeChecker();
  const exported = checker.getPropertiesOfType(checker.getTypeAtLocation(namespace));
  const main = exported.find(({ name }) => name === 'default');
  const mainType = main && checker.getTypeOfSymbol(main);
  const members = mainType && !checker.isArrayLikeType(mainType) ? checker.getPropertiesOfType(mainType) : [];
  const entries = [...members, ...exported].flatMap((symbol) => {
    const calls = checker.getTypeOfSymbol(symbol).getCallSignatures();
    return calls[0] ? [[symbol.name, describe(symbol, calls[0], checker, folder)]] : [];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}

function describe(exported: TypeSymbol, call: CallSignature, checker: TypeChecker, folder: string): Signatures[string] {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const tags = tagsOf(call, symbol);
  if (HIDING_TAGS.some((tag) => tags.has(tag))) return { isHidden: true };
  const declaration = implementationOf(call);
  const node = symbol.declarations?.[0] ?? declaration;
  if (!declaration || !node) return { gap: 'Its signature is computed, and has no declaration to read.' };
  try {
    const site = { label: exported.name, node };
    checkResult(call, checker, site);
    const description = commentOf(symbol, checker) || commentOf(call, checker) || (tags.get('description') ?? '');
    return {
      description,
      effect: effectOf(tags, site),
      ...readParameters(declaration, call, checker),
    } satisfies Signature;
  } catch (error) {
    if (!(error instanceof Error && 'node' in error)) throw error;
    const [own, cause] = [placeOf(node, folder), placeOf((error as Uncarried).node, folder)];
    return { gap: `${own}: ${error.message}${cause === own ? '' : ` See ${cause}.`}` };
  }
}

// The implementation of an overloaded function takes all that its overloads do.
function implementationOf({ declaration }: CallSignature): SignatureDeclaration | undefined {
  if (!declaration || ts.isJSDocSignature(declaration)) return undefined;
  if (!ts.isFunctionDeclaration(declaration) || declaration.body) return declaration;
  const siblings = declaration.getSourceFile().statements.filter(ts.isFunctionDeclaration);
  return siblings.find(({ name, body }) => body && name?.text === declaration.name?.text) ?? declaration;
}

function effectOf(tags: ReadonlyMap<string, string>, site: { label: string; node: Node }): Effect | undefined {
  const text = tags.get('effect');
  const effect = EFFECTS.find((each) => each === text?.split(' ')[0]);
  if (effect || text === undefined) return effect;
  throw uncarried(site, `has the tag "@effect ${text}". Use one of: ${EFFECTS.join(', ')}`);
}

function checkResult(call: CallSignature, checker: TypeChecker, site: { label: string; node: Node }): void {
  const result = checker.getAwaitedType(call.getReturnType());
  if (!result?.getCallSignatures().length && !result?.symbol?.name.startsWith('AsyncGenerator')) return;
  throw uncarried(
    site,
    'returns a function or a stream, which JSON cannot carry. Return plain data, or tag it @internal',
  );
}
