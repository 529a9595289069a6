// Node's module hooks. They serve what the compiler has already resolved and compiled, so it need not be loaded.
import type { LoadHook, ResolveFnOutput, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ModuleBuild } from '../messages.js';

let compiled: Pick<ModuleBuild, 'scripts' | 'imports'> = { scripts: {}, imports: {} };

/** Takes the data that was given to `register`. */
export function initialize(data: typeof compiled): void {
  compiled = data;
}

/** Finds a file as TypeScript does: `./a`, `./a.js`, a folder or an alias may all mean a .ts file. */
export function resolve(...[specifier, context, next]: Parameters<ResolveHook>): ReturnType<ResolveHook> {
  const known = compiled.imports[pathOf(context.parentURL)] ?? {};
  const file = Object.hasOwn(known, specifier) ? known[specifier] : undefined;
  // From Node 24 on, `require` comes here too, and it takes no URL.
  const target = file && ([...context.conditions].includes('require') ? file : pathToFileURL(file).href);
  const found = next(target ?? specifier, context);
  // It is a promise under `register`, and must not be one under `registerHooks`.
  return found instanceof Promise ? found.then(withJsonType) : withJsonType(found);
}

// TypeScript lets JSON be imported without saying so.
function withJsonType(found: ResolveFnOutput): ResolveFnOutput {
  return found.url.endsWith('.json') ? { ...found, importAttributes: { type: 'json' } } : found;
}

/** Gives a TypeScript file's JavaScript. */
export function load(...[url, context, next]: Parameters<LoadHook>): ReturnType<LoadHook> {
  const script = compiled.scripts[pathOf(url)];
  return script ? { ...script, shortCircuit: true } : next(url, context);
}

function pathOf(url = ''): string {
  return url.startsWith('file:') ? fileURLToPath(url) : '';
}
