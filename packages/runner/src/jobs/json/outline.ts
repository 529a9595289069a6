import { JsonReader } from './reader.js';

/** The dotted paths in the start of a JSON text, shallowest first. None if it is not JSON. */
export function outline(start: string): string[] {
  const depths = new Map<string, number>();
  const keys: (string | undefined)[] = [];
  const reader = new JsonReader({
    enter(name) {
      keys.push(typeof name === 'string' ? name : undefined);
      const path = keys.filter((key) => key !== undefined);
      if (path.length > 0 && path.length <= 3) depths.set(path.join('.'), path.length);
    },
    extend() {},
    leave: () => keys.pop(),
  });
  try {
    reader.write(start);
  } catch {
    return [];
  }
  return [...depths].sort(([, a], [, b]) => a - b).map(([path]) => path);
}
