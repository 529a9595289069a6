import { fileURLToPath } from 'node:url';

/** The script that reads a module with the TypeScript compiler. */
export const COMPILER_SCRIPT = fileURLToPath(new URL('../dist/standalone/function-compiler.mjs', import.meta.url));

/** The script that loads a module and runs its functions. */
export const HOST_SCRIPT = fileURLToPath(new URL('../dist/standalone/function-host.mjs', import.meta.url));

/** The script that loads a Fig spec. */
export const SPEC_SCRIPT = fileURLToPath(new URL('../dist/standalone/spec-reader.mjs', import.meta.url));
