import { type BuiltArgv, buildArgv } from '../argv/build-argv.js';
import type { Json, JsonObject, Verb } from '../catalog.js';
import { parseInput } from '../input/parse-input.js';
import { elementsOf, isSameJson } from '../json.js';
import { grammarOf, type Place } from './grammar.js';
import { type Misreading, type Reading, readWords } from './read-words.js';

/**
 * Writes named values into words that were typed, which stay as they are. The result is read again by `read`, and is
 * refused unless it says all that the words said and all that was added.
 */
export function addToWords(
  verb: Verb,
  words: readonly string[],
  added: JsonObject,
  read: (words: readonly string[]) => Reading | Misreading = (some) => readWords([verb], some),
): BuiltArgv {
  const { places } = grammarOf(verb);
  const order = [...places.keys()];
  let argv = [...words];
  const entries = Object.entries(added);
  if (!verb.ordered) entries.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  for (const [name, value] of entries) {
    const place = places.get(name);
    if (
      Array.isArray(value) &&
      place &&
      !place.parameter.multiple &&
      place.parameter.type !== 'any' &&
      !verb.mayRepeat
    ) {
      return { ok: false, faults: [{ parameter: name, message: `"${name}" takes one value, not a list.` }] };
    }
    const before = read(argv);
    const alone = { path: [], summary: '', parameters: place ? [place.parameter] : [] };
    const built = buildArgv(
      { ...alone, argv: place && verb.argv && [{ ...place.slot, after: undefined }] },
      { [name]: value },
    );
    if (!built.ok) return built;
    if (built.argv.length === 0) continue;
    const saysBoth = (tried: readonly string[]): boolean => {
      const after = read(tried);
      if (!after.ok || !before.ok || after.verb !== before.verb) return false;
      const { [name]: arrived, ...rest } = after.input;
      return isSameJson(rest, before.input) && place !== undefined && isValue(place, arrived, value);
    };
    const placed = place && before.ok && placings(verb, place, before, argv, built.argv).find(saysBoth);
    if (!placed) {
      const message = `"${name}" cannot be added to this line. Write it in the line, or pass every value in "arguments".`;
      return { ok: false, faults: [{ parameter: name, message }] };
    }
    argv = placed;
  }
  return { ok: true, argv };
}

function placings(
  verb: Verb,
  place: Place,
  reading: Reading,
  words: readonly string[],
  tokens: readonly string[],
): string[][] {
  const { pathAt, optionsEnd } = reading;
  const insertAt = (at: number): string[] => [...words.slice(0, at), ...tokens, ...words.slice(at)];
  if (place.parameter.kind === 'positional' && !place.slot.flag) {
    const [plain, separated] = [insertAt(words.length), [...words, '--', ...tokens]];
    const isTrailing = grammarOf(verb).trailing.includes(place) && words[optionsEnd] !== '--';
    return isTrailing ? [separated] : [plain, insertAt(optionsEnd), separated];
  }
  if (place.depth < verb.path.length) return [insertAt(pathAt[Math.min(place.depth, pathAt.length - 1)] ?? 0)];
  const [early, late] = [insertAt((pathAt.at(-1) ?? -1) + 1), insertAt(optionsEnd)];
  return place.followsOperand || verb.ordered ? [late, early] : [early, late];
}

function isValue({ parameter }: Place, arrived: Json | undefined, wanted: Json): boolean {
  const alone = { ...parameter, name: 'value', cases: undefined, requiredWith: undefined };
  const parsed = parseInput({ path: [], summary: '', parameters: [alone], mayRepeat: true }, { value: arrived });
  const found = parsed.ok ? elementsOf(parsed.input.value ?? []) : [];
  // A reading may hold more: the pieces of a value with commas, or the word that ends a command.
  return elementsOf(wanted).every((element) => found.some((other) => isSameJson(other, element)));
}
