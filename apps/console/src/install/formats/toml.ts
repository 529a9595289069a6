import { isRecord, type Json, type JsonObject, setupError } from '@verbport/schema-core';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { type Format, indentAt, lineEnding, splice } from './format.js';

/** A table or a `key = value`, with its whole path from the top of the file. */
interface Item {
  readonly node: AST.TOMLTable | AST.TOMLKeyValue;
  readonly path: readonly (string | number)[];
}

/** TOML, in which a table may be spelt with a header, with dotted keys or inline. */
export const toml: Format = { parse, set, remove };

function parse(text: string, file: string): unknown {
  try {
    return getStaticTOMLValue(parseTOML(text));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // What was never closed is noticed only at the next token, which may be lines further on.
    const before = text.slice(0, error.index);
    const line = (error.message.startsWith('Unterminated') ? before.trimEnd() : before).split('\n').length;
    throw setupError(
      'invalid_toml',
      `${file}:${line}: This is not valid TOML. ${error.message}.${nameOddCharacter(text, line)}`,
    );
  }
}

function nameOddCharacter(text: string, line: number): string {
  const odd = /[^\S \t\r]|\r(?!$)|\p{Cf}/u.exec(text.split('\n')[line - 1] ?? '')?.[0];
  const code = odd?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return code ? ` The line has an invisible character (U+${code}).` : '';
}

function set(text: string, path: readonly string[], value: Json): string {
  const eol = lineEnding(text);
  const holder = listItems(text)
    .filter((item) => startsWith(path, item.path))
    .sort((a, b) => b.path.length - a.path.length)[0];
  const below = path.slice(holder?.path.length);
  const pair = `${spellKey(below)} = ${spell(value)}`;
  if (holder?.node.type === 'TOMLKeyValue') {
    const { value: old } = holder.node;
    if (below.length === 0) return splice(text, ...old.range, spell(value));
    const last = old.type === 'TOMLInlineTable' ? old.body.at(-1) : undefined;
    return last ? splice(text, last.range[1], last.range[1], `, ${pair}`) : splice(text, ...old.range, `{ ${pair} }`);
  }
  if (isRecord(value)) {
    const table = spellTable(path, value as JsonObject).join(eol);
    if (text === '') return table + eol;
    return text.endsWith('\n') ? text + eol + table + eol : text + eol + eol + table;
  }
  if (!holder) return pair + eol + text;
  const end = endOfLine(text, holder.node.range[1]);
  return splice(text, end, end, eol + indentAt(text, (holder.node.body.at(-1) ?? holder.node).range[0]) + pair);
}

function remove(text: string, path: readonly string[]): string {
  const node = listItems(text).find((item) => startsWith(item.path, path))?.node;
  if (!node) return text;
  const [start, end] = node.range;
  if (node.parent.type === 'TOMLInlineTable') {
    const comma = /^\s*,\s*/.exec(text.slice(end))?.[0].length ?? 0;
    const before = comma > 0 ? text.slice(0, start) : text.slice(0, start).replace(/,[ \t]*$/, '');
    return remove(before + text.slice(end + comma), path);
  }
  const before = text.slice(0, start - indentAt(text, start).length);
  const after = text.slice(endOfLine(text, end)).replace(/^\r?\n/, '');
  if (node.type === 'TOMLKeyValue') return remove(before + after, path);
  if (endOfLine(text, end) === text.length) return remove(before.trimEnd(), path);
  // One blank line that set the table apart goes with it.
  return remove(before === '' ? after.replace(/^\r?\n/, '') : before.replace(/(?<=\n)\r?\n$/, '') + after, path);
}

function listItems(text: string): Item[] {
  const visit = (node: Item['node'], above: Item['path']): Item[] => {
    const isTable = node.type === 'TOMLTable';
    const path = isTable ? node.resolvedKey : [...above, ...getStaticTOMLValue(node.key)];
    const body = isTable ? node.body : node.value.type === 'TOMLInlineTable' ? node.value.body : [];
    return [{ node, path }, ...body.flatMap((child) => visit(child, path))];
  };
  return parseTOML(text).body[0].body.flatMap((node) => visit(node, []));
}

function spellTable(path: readonly string[], table: JsonObject): string[] {
  const pairs = Object.entries(table).map(([key, value]) => `${spellKey([key])} = ${spell(value)}`);
  return [`[${spellKey(path)}]`, ...pairs];
}

function spell(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
  // A JSON string is a TOML one, but for DEL.
  if (!isRecord(value)) return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  const pairs = Object.entries(value as JsonObject).map(([key, inner]) => `${spellKey([key])} = ${spell(inner)}`);
  return `{ ${pairs.join(', ')} }`;
}

function spellKey(path: readonly string[]): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : spell(key))).join('.');
}

function startsWith(path: Item['path'], prefix: Item['path']): boolean {
  return prefix.every((key, index) => key === path[index]);
}

function endOfLine(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}
