import { isRecord, type JsonObject, toJsonSchema, type Verb } from '@verbport/schema-core';

const PLAIN = new Set(['type', 'enum', 'items', 'description', 'default']);

/** Limits that keep one line short. */
export interface LineLimits {
  readonly help: number;
  readonly choices: number;
}

/** One line for each parameter, by name. They are drawn from its JSON Schema, at about half the tokens. */
export function parameterLines(verb: Verb, limits: LineLimits): Map<string, string> {
  const { properties, required = [] } = toJsonSchema(verb);
  return new Map(
    Object.entries(properties).map(([name, schema]) => {
      const traits = [
        typeText(schema, limits),
        required.includes(name) && 'required',
        schema.default !== undefined && `default ${shorten(JSON.stringify(schema.default), Math.max(limits.help, 40))}`,
      ];
      const help = typeof schema.description === 'string' ? shorten(schema.description, limits.help) : '';
      return [name, `- ${name} (${traits.filter(Boolean).join(', ')})${help && `: ${help}`}`];
    }),
  );
}

/** Text on one line, cut at a length. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  return length === 0 ? '' : `${[...line].slice(0, length).join('')}…`;
}

function typeText(schema: JsonObject, limits: LineLimits): string {
  const { type = 'any', enum: choices, items } = schema;
  const rest = Object.entries(schema).filter(([key]) => !PLAIN.has(key));
  const details = rest.map(([key, value]) => `, ${key} ${JSON.stringify(value)}`).join('');
  if (Array.isArray(choices)) {
    const shown = choices.slice(0, limits.choices).map((choice) => JSON.stringify(choice));
    return shown.join('|') + (choices.length > shown.length ? '|…' : '') + details;
  }
  if (type === 'array' && isRecord(items)) return `list of ${typeText(items as JsonObject, limits)}${details}`;
  return [type].flat().join(' or ') + details;
}
