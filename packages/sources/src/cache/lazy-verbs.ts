import type { Verb } from '@verbport/schema-core';

/** What a start reads of every verb: enough to name it and to match selectors. */
export type Outline = Pick<Verb, 'path' | 'aliases' | 'effect' | 'twinOf'>;

/** The rest of a verb. */
export type Detail = Omit<Verb, keyof Outline>;

/** A verb's two halves. */
export function splitVerb({ path, aliases, effect, twinOf, ...detail }: Verb): { outline: Outline; detail: Detail } {
  return { outline: { path, aliases, effect, twinOf }, detail };
}

/**
 * Verbs that read their detail when it is first used, be it by name, by a spread or by `JSON.stringify`.
 * They are proxies, since defining getters on thousands of verbs takes longer than parsing their outlines.
 */
export function lazyVerbs(outlines: readonly Outline[], readDetail: (index: number) => Detail): Verb[] {
  let positions: Map<Outline, number> | undefined;
  const whole = (verb: Outline): Outline => {
    if ('parameters' in verb) return verb;
    positions ??= new Map(outlines.map((outline, index) => [outline, index]));
    return Object.assign(verb, readDetail(positions.get(verb) ?? -1));
  };
  const handler: ProxyHandler<Outline> = {
    get: (verb, key) =>
      key === 'path' || key === 'aliases' || key === 'effect' || key === 'twinOf'
        ? verb[key]
        : Reflect.get(whole(verb), key),
    has: (verb, key) => Reflect.has(whole(verb), key),
    ownKeys: (verb) => Reflect.ownKeys(whole(verb)),
    getOwnPropertyDescriptor: (verb, key) => Reflect.getOwnPropertyDescriptor(whole(verb), key),
  };
  return outlines.map((outline) => new Proxy(outline, handler) as Verb);
}
