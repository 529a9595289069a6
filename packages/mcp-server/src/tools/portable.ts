import { fromJsonText, type InputSchema, isRecord, type Json, type JsonObject, type Verb } from '@verbport/schema-core';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';

const KEPT = ['type', 'description', 'items', 'properties', 'required', 'enum', 'additionalProperties'];

/** A schema that the strictest clients accept: plain names, one type each, and all else said in descriptions. */
export function toPortableSchema(schema: InputSchema): InputSchema {
  const names = portableNames(Object.keys(schema.properties));
  const rename = (name: string): string => names.get(name) ?? name;
  return {
    ...schema,
    properties: Object.fromEntries(
      Object.entries(schema.properties).map(([name, one]) => [rename(name), simplify(one)]),
    ),
    ...(schema.required && { required: schema.required.map(rename) }),
  };
}

/** Under the portable profile, gives a request's input its real names back, and reads values sent as JSON text. */
export function withRealNames({ host, surface }: Scope, request: VerbRequest): VerbRequest {
  const entry = host.settings.schemaProfile === 'portable' ? surface.find(request.command) : undefined;
  return entry && 'verb' in entry ? { ...request, input: fromPortableInput(entry.verb, request.input) } : request;
}

function fromPortableInput(verb: Verb, input: unknown): unknown {
  if (!isRecord(input)) return input;
  const names = portableNames(verb.parameters.map(({ name }) => name));
  const parameters = new Map(verb.parameters.map((parameter) => [names.get(parameter.name), parameter]));
  return Object.fromEntries(
    Object.entries(input).map(([key, value]) => {
      const parameter = parameters.get(key);
      // Both spellings at once are left as they are, for the parser to refuse.
      if (!parameter || (parameter.name !== key && Object.hasOwn(input, parameter.name))) return [key, value];
      if (parameter.type !== 'any') return [parameter.name, value];
      return [
        parameter.name,
        parameter.multiple && Array.isArray(value) ? value.map(fromJsonText) : fromJsonText(value),
      ];
    }),
  );
}

function portableNames(names: readonly string[]): Map<string, string> {
  const taken = new Set(names);
  return new Map(
    names.map((name) => {
      let portable = name.replace(/\W/g, '_').replace(/^\d/, '_$&');
      while (portable !== name && taken.has(portable)) portable += '_';
      taken.add(portable);
      return [name, portable];
    }),
  );
}

function simplify(schema: JsonObject): JsonObject {
  const { type, description, items, properties, required, enum: choices } = schema;
  const [first = 'string'] = [type ?? []].flat().filter((one) => one !== 'null');
  const hasPlainChoices =
    first === 'string' && Array.isArray(choices) && choices.every((one) => one && typeof one === 'string');
  const moved = Object.entries(schema).filter(([key]) => (key === 'enum' ? !hasPlainChoices : !KEPT.includes(key)));
  const notes = [
    typeof description === 'string' && description.replace(/[^.]$/, '$&.'),
    type === undefined && 'Any value, as JSON text.',
    ...moved.map(
      ([key, value]) =>
        `${key === 'enum' ? 'One of' : key.replace(/^./, (c) => c.toUpperCase())}: ${JSON.stringify(value)}.`,
    ),
  ].filter(Boolean);
  return {
    type: first,
    ...(notes.length > 0 && { description: notes.length === 1 && description ? description : notes.join(' ') }),
    ...(hasPlainChoices && { enum: choices }),
    ...(first === 'array' && { items: simplify(asSchema(items)) }),
    ...(isRecord(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, one]) => [name, simplify(asSchema(one))])),
    }),
    ...(required !== undefined && { required }),
  };
}

function asSchema(value: Json | undefined): JsonObject {
  return isRecord(value) ? (value as JsonObject) : {};
}
