// jsonc-parser's own `modify` reformats the neighbouring entry and drops or moves its comments, so only its tree is used.
import type { Json } from '@verbport/schema-core';
import { parseJsonDocument } from '@verbport/sources/json';
import { findNodeAtLocation, type Node, parseTree, stripComments } from 'jsonc-parser';
import { type Format, indentAt, lineEnding, splice } from './format.js';

type Path = readonly (string | number)[];

/** JSON, with or without comments and trailing commas. A number in a path is a place in a list, or its end. */
export const json = { parse, set, remove } satisfies Format;

function parse(text: string, file: string): unknown {
  return isBlank(text) ? {} : parseJsonDocument(text, file).value;
}

function set(text: string, path: Path, value: Json): string {
  const eol = lineEnding(text);
  if (isBlank(text)) return set(`${text}${/[^\r\n]$/.test(text) ? eol : ''}{}${eol}`, path, value);
  const root = parseTree(text) as Node;
  const node = findNodeAtLocation(root, [...path]);
  if (node) return splice(text, node.offset, endOf(node), layOut(value, text, root, indentAt(text, node.offset)));
  const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
  const parent = findNodeAtLocation(root, above);
  const isElement = typeof key === 'number';
  if (parent?.type !== (isElement ? 'array' : 'object'))
    return set(text, above, isElement ? [value] : { [key]: value });

  const last = parent.children?.at(-1);
  const outer = indentAt(text, parent.offset);
  const isOnOwnLine = last && /[\r\n]/.test(text.slice(parent.offset, last.offset));
  const indent = isOnOwnLine ? indentAt(text, last.offset) : outer + indentUnit(text, root);
  const close = endOf(parent) - 1;
  const end = text.slice(0, close).trimEnd().length;
  const hasTrailingComma = last && commaAfter(text, last) !== undefined;
  const start = isElement ? '' : `${JSON.stringify(key)}: `;
  const member = `${start}${layOut(value, text, root, indent)}${hasTrailingComma ? ',' : ''}`;
  const closing = last || /[\r\n]/.test(text.slice(end, close)) ? '' : eol + outer;
  const added = splice(text, end, end, eol + indent + member + closing);
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ',') : added;
}

function remove(text: string, path: Path): string {
  const node = findNodeAtLocation(parseTree(text) as Node, [...path]) as Node;
  const member = node.parent?.type === 'property' ? node.parent : node;
  const parent = member.parent as Node;
  const siblings = parent.children ?? [];
  const own = commaAfter(text, member);
  const previous = siblings[siblings.indexOf(member) - 1];
  const earlier = own === undefined && previous ? commaAfter(text, previous) : undefined;
  const withoutComma = own === undefined ? text : splice(text, own, own + 1);
  const [before, after] = [withoutComma.slice(0, member.offset), withoutComma.slice(endOf(member))];
  const inside = text.slice(parent.offset + 1, member.offset) + text.slice(endOf(member), endOf(parent) - 1);
  if (inside.trim() === '') return splice(text, parent.offset + 1, endOf(parent) - 1);
  // What follows on its line must not move up into a comment.
  const gap = before.slice(previous ? endOf(previous) : parent.offset);
  const mayMoveUp = /^[ \t]*[\r\n]/.test(after) || !gap.includes('//');
  const kept = mayMoveUp ? before.slice(0, before.length - lineBreakAtEnd(gap).length) : before;
  return earlier === undefined ? kept + after : splice(kept + after, earlier, earlier + 1);
}

function lineBreakAtEnd(text: string): string {
  return /(\r\n|\n|\r)?[ \t]*$/.exec(text)?.[0] ?? '';
}

// Only white space and comments can stand between a member and its comma.
function commaAfter(text: string, member: Node): number | undefined {
  const comma = /(?:\s|\/\/[^\r\n]*[\r\n]|\/\*(?:(?!\*\/)[\s\S])*\*\/)*,/y;
  comma.lastIndex = endOf(member);
  return comma.test(text) ? comma.lastIndex - 1 : undefined;
}

function layOut(value: Json, text: string, root: Node, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text, root)).replaceAll('\n', lineEnding(text) + indent);
}

function indentUnit(text: string, root: Node): string {
  return indentAt(text, root.children?.[0]?.offset ?? 0) || '  ';
}

function isBlank(text: string): boolean {
  return stripComments(text).trim() === '' && !text.includes('/*', text.lastIndexOf('*/'));
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
