import { extname } from 'node:path';
import { readTextFile } from '@verbport/runner';
import { ownField, type SetupError, setupError } from '@verbport/schema-core';
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';

const MAX_DEPTH = 100;

const OTHER_FORMATS = { '.yaml': 'YAML', '.yml': 'YAML', '.toml': 'TOML', '.js': 'code', '.ts': 'code' };

const CAUSES: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'This number is malformed.',
  UnexpectedEndOfNumber: 'This number is malformed.',
  PropertyNameExpected: 'A key in double quotes is missing here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing after the key.',
  CommaExpected: 'A comma is missing before this, perhaps at the end of the line above.',
  CloseBraceExpected: 'A closing "}" is missing.',
  CloseBracketExpected: 'A closing "]" is missing.',
  EndOfFileExpected: 'There is more text after the last closing bracket. Remove it, or the bracket.',
  UnexpectedEndOfComment: 'This comment is never closed with "*/".',
  UnexpectedEndOfString: 'This string is not closed with a double quote on its own line.',
  InvalidUnicode: 'In a string, "\\u" needs four hex digits. Write a backslash as "\\\\".',
  InvalidEscapeCharacter: 'This string has a lone backslash. Write it as "\\\\", or use "/" in a path.',
  InvalidCharacter: 'This string holds a tab or another control character. Write a tab as "\\t".',
};

/** A parsed file that can still say where each value stood. */
export interface JsonDocument {
  readonly value: unknown;
  /** `file:line` of a key or an element, or of its nearest parent where it is absent. */
  readonly placeOf: (path: readonly PropertyKey[]) => string;
}

interface Container {
  readonly value: unknown[] | Record<string, unknown>;
  readonly keyLines: Map<string, number>;
  key: string;
}

/** Reads a JSON file in whatever encoding and style an editor saved it. */
export function readJsonFile(file: string): JsonDocument {
  return parseJsonDocument(readTextFile(file), file);
}

/** Parses JSON that may have comments and trailing commas. A duplicate key is an error, since it could hide a rule. */
export function parseJsonDocument(text: string, file: string): JsonDocument {
  const mistake = (line: number, cause: string): SetupError =>
    setupError('invalid_json', `${file}:${line + 1}: ${cause}`);
  if (text.trim() === '') throw mistake(0, 'The file is empty.');
  const roots: unknown[] = [];
  const open: Container[] = [];
  const add = (value: unknown): void => {
    const parent = open.at(-1);
    if (!parent) roots.push(value);
    else if (Array.isArray(parent.value)) parent.value.push(value);
    else parent.value[parent.key] = value;
  };
  const begin = (value: Container['value'], line: number): void => {
    add(value);
    if (open.push({ value, keyLines: new Map(), key: '' }) > MAX_DEPTH) {
      throw mistake(line, `Values are nested more than ${MAX_DEPTH} deep.`);
    }
  };
  const nameKey = (key: string, line: number): void => {
    const parent = open.at(-1) as Container;
    const earlier = parent.keyLines.get(key);
    if (key === '__proto__') throw mistake(line, '"__proto__" cannot be a key. Choose another name.');
    if (earlier !== undefined) {
      throw mistake(line, `The key "${key}" is a duplicate of the one on line ${earlier + 1}. Merge the two.`);
    }
    parent.keyLines.set(key, line);
    parent.key = key;
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (key, _offset, _length, line) => nameKey(key, line),
      onLiteralValue: add,
      onError: (code, offset, length, line) => {
        const format = ownField(OTHER_FORMATS, extname(file).toLowerCase());
        if (format) throw setupError('invalid_json', `${file} is ${format}, which is not read. Write it as JSON.`);
        throw mistake(line, CAUSES[printParseErrorCode(code)] ?? explainSymbol(text.slice(offset, offset + length)));
      },
    },
    { allowTrailingComma: true },
  );
  return { value: roots[0], placeOf: (path) => `${file}:${findLine(text, path) + 1}` };
}

function explainSymbol(symbol: string): string {
  if (/^[“”„‘’]/.test(symbol)) return 'This has curly quotes. Use straight double quotes (").';
  if (symbol.startsWith("'")) return 'This has single quotes. Use double quotes (").';
  if (symbol.startsWith('#')) return 'A comment starts with "//", not "#".';
  if (/^[\p{Z}\p{C}]/u.test(symbol)) {
    const codePoint = symbol.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `There is an invisible character (U+${codePoint}). Replace it with a plain space.`;
  }
  return `${JSON.stringify(symbol.slice(0, 40))} is not JSON. Keys and text go in double quotes.`;
}

// A second pass, paid for only by a mistake, keeps a catalog of many megabytes from needing a syntax tree.
function findLine(text: string, wanted: readonly PropertyKey[]): number {
  let best = { depth: -1, line: 0 };
  const consider = (path: JSONPath, line: number): void => {
    if (path.length > best.depth && path.every((step, index) => step === wanted[index])) {
      best = { depth: path.length, line };
    }
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, path) => consider(path(), line),
      onArrayBegin: (_offset, _length, line, _column, path) => consider(path(), line),
      onLiteralValue: (_value, _offset, _length, line, _column, path) => consider(path(), line),
      onObjectProperty: (key, _offset, _length, line, _column, path) => consider([...path(), key], line),
    },
    { allowTrailingComma: true },
  );
  return best.line;
}
