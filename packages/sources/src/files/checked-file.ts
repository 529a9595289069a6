import { isRecord, nearest, ownField, setupError } from '@verbport/schema-core';
import * as z from 'zod';
import { readJsonFile } from './json-document.js';
import { describeMistakes, type Mistake } from './mistakes.js';

/** Reads a config or a pack. Its mistakes are one `SetupError`, which gives the line of each. */
export function readCheckedFile<Value>(file: string, schema: z.ZodType<Value>, kind: 'config' | 'pack'): Value {
  const document = readJsonFile(file);
  const parsed = schema.safeParse(document.value, { error: (issue) => explainIssue(issue, kind), jitless: true });
  if (parsed.success) return parsed.data;
  // Keys that a newer format added are no mistakes, and would bury the one that matters.
  const versionIssues = parsed.error.issues.filter(
    ({ path, code }) => path[0] === 'version' && code === 'invalid_value',
  );
  const isOtherVersion = isRecord(document.value) && typeof document.value.version === 'number';
  const issues = isOtherVersion && versionIssues.length > 0 ? versionIssues : parsed.error.issues;
  const mistakes = issues.flatMap((issue) => toMistakes(issue, schema));
  throw setupError(`bad_${kind}`, describeMistakes(document, mistakes));
}

function explainIssue(issue: z.core.$ZodRawIssue, kind: string): string | undefined {
  if (issue.path?.length === 1 && issue.path[0] === 'version') {
    return typeof issue.input === 'number' && issue.input > 1
      ? `This Verbport reads version 1, not ${issue.input}. Upgrade Verbport.`
      : `The ${kind} must say "version": 1.`;
  }
  if (issue.code === 'invalid_union') {
    const types = issue.errors
      .flat()
      .flatMap((inner) => (inner.code === 'invalid_type' ? nameType(inner.expected) : []));
    return `Expected ${types.join(' or ')}, but found ${show(issue.input)}.`;
  }
  if (issue.code === 'too_small' && issue.input === '') return 'This is empty. Give a value, or leave it out.';
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_value') return undefined;
  if (issue.input === undefined) return 'This key is missing.';
  const expected = issue.code === 'invalid_type' ? nameType(issue.expected) : issue.values.map(show).join(' or ');
  return `Expected ${expected}, but found ${show(issue.input)}.`;
}

function nameType(type: string): string {
  const names = {
    array: 'a list',
    string: 'text',
    boolean: 'true or false',
    int: 'a whole number',
    number: 'a number',
  };
  return ownField(names, type) ?? 'an object';
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'an object' : JSON.stringify(value);
}

function toMistakes(issue: z.core.$ZodIssue, schema: z.ZodType): Mistake[] {
  if (issue.code === 'invalid_key' || issue.code === 'invalid_union') {
    // Of a union's forms, the one that was meant is the one whose faults lie within the value.
    const inner =
      issue.code === 'invalid_key'
        ? issue.issues
        : issue.errors.find((form) => form.some(({ path }) => path.length > 0));
    if (inner) return inner.flatMap((fault) => toMistakes({ ...fault, path: [...issue.path, ...fault.path] }, schema));
  }
  if (issue.code !== 'unrecognized_keys') return [issue];
  const known = keysAt(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }), issue.path);
  return issue.keys.map((key) => {
    const meant = nearest(key, known) ?? known.find((name) => name.toLowerCase().startsWith(key.toLowerCase()));
    const advice = meant ? `Did you mean "${meant}"?` : `The keys here are: ${known.join(', ')}.`;
    return { path: [...issue.path, key], message: `Unknown key "${key}". ${advice}` };
  });
}

function keysAt(schema: unknown, path: readonly PropertyKey[]): string[] {
  if (!isRecord(schema)) return [];
  if (Array.isArray(schema.anyOf)) return [...new Set(schema.anyOf.flatMap((choice) => keysAt(choice, path)))];
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const [step, ...rest] = path;
  if (step === undefined) return Object.keys(properties);
  return keysAt(ownField(properties, String(step)) ?? schema.items ?? schema.additionalProperties, rest);
}
