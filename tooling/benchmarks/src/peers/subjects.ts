import { fillCache, incurShop, type Server, sdkAloneShop, verbportShop } from './servers.js';

/** The servers that several parts measure. Each is set up once, when first asked for. */
export interface Subjects {
  /** The console at 300 verbs, and at 17,000, with the catalog cached. */
  readonly small: () => Promise<Server>;
  readonly large: () => Promise<Server>;
  readonly incur: () => Server;
  readonly sdkAlone: () => Server;
}

/** Sets up nothing yet. */
export function createSubjects(): Subjects {
  return {
    small: memoize(() => fillCache(verbportShop(300))),
    large: memoize(() => fillCache(verbportShop(17_000))),
    incur: memoize(incurShop),
    sdkAlone: memoize(sdkAloneShop),
  };
}

function memoize<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
