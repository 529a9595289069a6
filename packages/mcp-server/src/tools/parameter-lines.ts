import { flagOf, isRecord, type JsonObject, type Parameter, toJsonSchema, type Verb } from '@verbport/schema-core';

const PLAIN = new Set(['type', 'enum', 'items', 'description', 'default']);

/** What one line shows: at most this many characters of help, and this many choices. */
export interface LineStyle {
  readonly help: number;
  readonly choices: number;
  /** Also the flags that do not follow from its name. */
  readonly hasFlags?: boolean;
}

/** One line for each parameter, by name. They are drawn from its JSON Schema, at about half the tokens. */
export function parameterLines(verb: Verb, style: LineStyle): Map<string, string> {
  const { properties, required = [] } = toJsonSchema(verb);
  const flags = new Map(style.hasFlags ? verb.parameters.map((one) => [one.name, otherFlags(one)]) : []);
  return new Map(
    Object.entries(properties).map(([name, schema]) => {
      const traits = [
        flags.get(name),
        typeText(schema, style),
        required.includes(name) && 'required',
        schema.default !== undefined && `default ${shorten(JSON.stringify(schema.default), Math.max(style.help, 40))}`,
      ];
      const help = typeof schema.description === 'string' ? shorten(schema.description, style.help) : '';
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

function otherFlags(parameter: Parameter): string {
  const { name, flag, flagAliases = [], offFlag } = parameter;
  const dashed = name.replaceAll('_', '-');
  // A lone dash stands for a bare number, as in `-5`. The usual negation is worth saying only if it is the one flag.
  const obvious = [`--${dashed}`, '-', flagOf(parameter) && `--no-${dashed}`];
  return [flag, ...flagAliases, offFlag].filter((one) => one && !obvious.includes(one)).join(' ');
}

function typeText(schema: JsonObject, style: LineStyle): string {
  const { type = 'any', enum: choices, items } = schema;
  const rest = Object.entries(schema).filter(([key]) => !PLAIN.has(key));
  const details = rest.map(([key, value]) => `, ${key} ${JSON.stringify(value)}`).join('');
  if (Array.isArray(choices)) {
    const shown = choices.slice(0, style.choices).map((choice) => JSON.stringify(choice));
    return shown.join('|') + (choices.length > shown.length ? '|…' : '') + details;
  }
  if (type === 'array' && isRecord(items)) return `list of ${typeText(items as JsonObject, style)}${details}`;
  return [type].flat().join(' or ') + details;
}
