import { createRequire } from 'node:module';
import type TypeScript from 'typescript';

/** The compiler. An `import` would first scan its 9 MB for named exports. */
export const ts: typeof TypeScript = createRequire(import.meta.url)('typescript');

/** Whether a type is the `any` that stands in for a name that was not found. Only a private field tells them apart. */
export function isUnresolved(type: TypeScript.Type): boolean {
  const { intrinsicName } = type as { intrinsicName?: string };
  return intrinsicName === 'error' || intrinsicName === 'unresolved';
}
