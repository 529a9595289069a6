import fs from 'node:fs';
import { type CompiledCommonJs, spendImportWarning } from './compile-module.js';
import { createStandIn } from './compile-stand-in.js';
import { beforeRequire } from './link-modules.js';
import { type Compile, type LoadedModule, type LoadFile, loader } from './loader.js';
import { isPreparable, takeFile } from './prepared-files.js';

/** Whom to tell what the program does with the loader. */
export interface LoadListener {
  readonly onFile: (file: string) => void;
  readonly onHooks: () => void;
}

/** The file that Node is loading from what was prepared. It is set and taken before any of the program runs again. */
let offered: { readonly source: string; readonly run: CompiledCommonJs; readonly withdraw: () => void } | undefined;
let standIn: Compile | undefined;

/** Does ahead of the call the work that using prepared files takes. */
export function prepareInterception(): void {
  if (standIn) return;
  spendImportWarning();
  standIn = createStandIn((source) => {
    const offer = offered;
    offer?.withdraw();
    return offer?.source === source ? offer.run : undefined;
  });
}

/** Has Node's loader use the prepared files, for as long as the program leaves that loader as it is. */
export function interceptLoads(entry: string, { onFile, onHooks }: LoadListener): void {
  const { load } = loader.prototype;
  const isUntouched = watchLoader(onHooks);

  // Node reads this property just before it loads a file. Unlike a wrapper, a getter is off the stack by then.
  function get(this: LoadedModule): LoadFile {
    offered?.withdraw();
    const file = this.id === '.' ? entry : this.id;
    beforeRequire(file);
    if (typeof file !== 'string' || !isPreparable(file) || !isUntouched(this)) return load;
    const prepared = takeFile(file);
    if (!prepared) onFile(file);
    else if ('value' in prepared) offerValue(file, prepared.value);
    // Only Node's own compile step registers a source map.
    else if (!prepared.hasSourceMap || !process.sourceMapsEnabled) offerFunction(file, prepared.source, prepared.run);
    return load;
  }
  function set(this: LoadedModule, value: LoadFile): void {
    Object.defineProperty(this, 'load', { value, writable: true, enumerable: true, configurable: true });
  }
  // V8 names a frame after the plain property that holds its function, so one stays, further up the chain.
  Object.setPrototypeOf(loader.prototype, { load });
  Object.defineProperty(loader.prototype, 'load', { get, set, enumerable: true, configurable: true });
}

/** Answers Node's next read from memory, and its next compile with the function. */
function offerFunction(file: string, source: string, run: CompiledCommonJs): void {
  if (!standIn) return;
  const { readFileSync } = fs;
  const { _compile } = loader.prototype;
  function withdraw(): void {
    offered = undefined;
    fs.readFileSync = readFileSync;
    loader.prototype._compile = _compile;
  }
  fs.readFileSync = ((path: string, options: 'utf8') =>
    path === file && options === 'utf8' ? source : readFileSync(path, options)) as typeof readFileSync;
  loader.prototype._compile = standIn;
  offered = { source, run, withdraw };
}

function offerValue(file: string, value: unknown): void {
  const parse = loader._extensions['.json'];
  loader._extensions['.json'] = (module, filename) => {
    loader._extensions['.json'] = parse;
    if (filename === file) module.exports = value;
    else parse?.(module, filename);
  };
}

/** Once a program has its own say in how files are read or compiled, what it gets is no longer what they hold. */
function watchLoader(onHooks: () => void): (module: LoadedModule) => boolean {
  const parts = (module: LoadedModule): unknown[] => [
    module._compile,
    fs.readFileSync,
    loader._cache,
    loader._extensions,
    loader._extensions['.js'],
    loader._extensions['.json'],
    loader.wrap,
    loader.wrapper[0],
  ];
  const original = parts(loader.prototype);
  const extensions = Object.keys(loader._extensions);
  let hasHooks = false;

  for (const name of ['register', 'registerHooks'] as const) {
    const register = loader[name];
    if (!register) continue;
    loader[name] = new Proxy(register, {
      apply(...call) {
        hasHooks = true;
        onHooks();
        return Reflect.apply(...call);
      },
    });
  }
  return (module) =>
    !hasHooks &&
    parts(module).every((part, index) => part === original[index]) &&
    !Object.keys(loader._extensions).some((added) => !extensions.includes(added) && module.id.endsWith(added));
}
