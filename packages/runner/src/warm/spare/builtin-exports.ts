import { syncBuiltinESMExports } from 'node:module';

type Exports = Record<string, unknown>;

/** The built-in modules that the linked ES modules import. */
export const importedBuiltins = new Set<string>();

let originals: readonly (readonly [owner: Exports, name: string, value: unknown])[] = [];

/** Notes that those so far belong to the entry's own imports, which have their copies from the start. */
export function noteEntryBuiltins(): void {
  const entryBuiltins = [...importedBuiltins].flatMap<Exports>(
    (name) => (process.getBuiltinModule(name) as Exports | undefined) ?? [],
  );
  originals = entryBuiltins.flatMap((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([, { writable }]) => writable)
      .map(([name, { value }]) => [owner, name, value] as const),
  );
}

/** Copies the named exports of built-in modules afresh. Node does all or none, so the entry's are unpatched meanwhile. */
export function copyNewBuiltins(): void {
  const patched = originals.flatMap(([owner, name, value]) => {
    const now = Object.getOwnPropertyDescriptor(owner, name);
    return now?.configurable && now.value !== value ? [{ owner, name, value, now }] : [];
  });
  for (const { owner, name, value } of patched) Object.defineProperty(owner, name, { value });
  syncBuiltinESMExports();
  for (const { owner, name, now } of patched) Object.defineProperty(owner, name, now);
}
