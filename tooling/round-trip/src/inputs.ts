import { type Json, type JsonObject, type Parameter, takesOf, type Verb } from '@verbport/schema-core';
import fc from 'fast-check';

/** Texts that some parser reads as a flag, a number, a list, a keyword or a quotation. */
export const AWKWARD_TEXTS: readonly string[] = [
  ...['', ' ', ' padded ', 'two words', 'line\nbreak', 'tab\t', 'créer', '日本語', '🙂'],
  ...['-', '--', '---', '-x', '-abc', '-h', '-V', '--help', '--version', '--no-x', '--a=b', '-a=b', '- item'],
  ...['=', '=x', 'a=b', 'a,b', 'a.b', 'a:b', '@file', '*', '~', '$HOME', '$(x)', 'a;b', 'a\\b', 'ends\\'],
  ...['"', "'", '""', '"quoted"', "'quoted'", 'it\'s "so"'],
  ...['0', '42', '-5', '-1.5', '1.10', '007', '0x10', '1e3', '+1', '12345678901234567890'],
  ...['true', 'false', 'null', 'undefined', 'help', '__proto__', '[]', '{"a":1}'],
];

const PLAIN_TEXTS = ['apple', 'pear', 'plum'];

/** Inputs that fit a verb's schema, with awkward values: its own flags and path, and any `words`, among them. */
export function awkwardInputs(verb: Verb, words: readonly string[] = []): fc.Arbitrary<JsonObject> {
  const flags = verb.parameters.flatMap(({ flag, offFlag, flagAliases = [] }) => [flag, offFlag, ...flagAliases]);
  const own = [...words, ...verb.path, ...flags.flatMap((flag) => (flag ? [flag, `${flag}=x`] : []))];
  const texts = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...AWKWARD_TEXTS) },
    { weight: 2, arbitrary: fc.constantFrom(...PLAIN_TEXTS, ...own) },
    { weight: 2, arbitrary: fc.constantFrom(...PLAIN_TEXTS) },
    { weight: 1, arbitrary: fc.string({ maxLength: 6 }) },
  );
  const fields = verb.parameters.map((parameter) => [parameter.name, listOr(parameter, element(parameter, texts))]);
  const requiredKeys = verb.parameters.filter(({ required }) => required).map(({ name }) => name);
  return fc.record(Object.fromEntries(fields), { requiredKeys, noNullPrototype: true }) as fc.Arbitrary<JsonObject>;
}

/** An input that nobody could object to: every parameter, with a plain word, a small number or `true`. */
export function plainInput(verb: Verb): JsonObject {
  const fields = verb.parameters.map((parameter, index) => {
    const { type, choices, minimum, multiple, minItems } = parameter;
    const word = PLAIN_TEXTS[index % PLAIN_TEXTS.length] as string;
    const byType = { string: word, any: word, integer: minimum ?? 2, number: minimum ?? 2, boolean: true, object: {} };
    const value = choices?.[0] ?? byType[type];
    return [parameter.name, multiple ? Array.from({ length: minItems || 1 }, () => value) : value];
  });
  return Object.fromEntries(fields);
}

function listOr(parameter: Parameter, elements: fc.Arbitrary<Json>): fc.Arbitrary<Json> {
  if (!parameter.multiple) return elements;
  const minLength = parameter.minItems ?? (parameter.required ? 1 : 0);
  return fc.array(elements, { minLength, maxLength: parameter.maxItems ?? minLength + 3 });
}

function element(parameter: Parameter, texts: fc.Arbitrary<string>): fc.Arbitrary<Json> {
  const values = parameter.choices ? fc.constantFrom(...parameter.choices) : ofType(parameter, texts);
  if (takesOf(parameter) !== 'optional' || parameter.multiple) return values;
  return fc.oneof({ weight: 3, arbitrary: values }, { weight: 1, arbitrary: fc.boolean() });
}

function ofType(parameter: Parameter, texts: fc.Arbitrary<string>): fc.Arbitrary<Json> {
  const isCounter = takesOf(parameter) === 'none';
  const { minimum: min = isCounter ? 0 : -1000, maximum: max = isCounter ? 4 : 1000 } = parameter;
  switch (parameter.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return fc.integer({ min, max });
    case 'number':
      return fc.oneof(fc.integer({ min, max }), fc.constantFrom(0.5, -1.5, 1e-7, -1e-7, 1e21));
    case 'object':
      return fc.dictionary(fc.constantFrom(...PLAIN_TEXTS), texts, { noNullPrototype: true });
    default:
      return texts;
  }
}
