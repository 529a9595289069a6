import type { Json } from '@verbport/schema-core';
import type { Node, Signature, TypeChecker, Symbol as TypeSymbol } from 'typescript';
import { ts } from '../compiler.js';

/** The text of a JSDoc comment, without its tags. */
export function commentOf(owner: TypeSymbol | Signature, checker: TypeChecker): string {
  return tidy(ts.displayPartsToString(owner.getDocumentationComment(checker)));
}

/** A comment just before a field on a line that other code began, which the compiler attaches to nothing. */
export function inlineComment(node: Node): string {
  const before = node.getSourceFile().text.slice(node.pos, node.getStart());
  return tidy(/\/\*\*([^@\n]*)\*\/ *$/.exec(before)?.[1] ?? '');
}

/** A comment's tags: each one's text, by its name. */
export function tagsOf(...owners: readonly (TypeSymbol | Signature)[]): Map<string, string> {
  const tags = owners.flatMap((owner) => owner.getJsDocTags());
  return new Map(tags.map(({ name, text }) => [name, tidy(ts.displayPartsToString(text))]));
}

/** The value of a field's `@default` tag, where it is JSON or a quoted string. */
export function documentedDefault(field: TypeSymbol): Json | undefined {
  const tags = tagsOf(field);
  const text = (tags.get('default') ?? tags.get('defaultValue') ?? '').replace(/^`(.*)`$/, '$1');
  try {
    return JSON.parse(text);
  } catch {
    return /^'([^']*)'$/.exec(text)?.[1];
  }
}

/** Help as one line, without JSDoc's own marks. */
export function tidy(text: string): string {
  return text
    .replace(/\{@link\w*\s+([^}]*)\}/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^- /, '');
}
