/** Puts things back as they were. */
export type Undo = () => void;

/** Gives an object these properties, whatever it had or inherited, until the result is called. */
export function override(target: object, values: Readonly<Record<PropertyKey, unknown>>): Undo {
  const before = Reflect.ownKeys(values).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)] as const);
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(values));
  return () => {
    for (const [key, descriptor] of before) {
      if (descriptor) Object.defineProperty(target, key, descriptor);
      else Reflect.deleteProperty(target, key);
    }
  };
}

/** Overrides properties for the length of one synchronous act. */
export function withOverride<Result>(
  target: object,
  values: Readonly<Record<PropertyKey, unknown>>,
  act: () => Result,
): Result {
  const undo = override(target, values);
  try {
    return act();
  } finally {
    undo();
  }
}

/** Replaces all that an object holds, for an owner that keeps it by reference. */
export function refill(target: object, content: object): void {
  for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
  Object.assign(target, content);
}
