import { dirname } from 'node:path';
import vm from 'node:vm';
import { type LoadedModule, loader } from './loader.js';
import { catchWarnings } from './warnings.js';

/** A compiled CommonJS file. Given its module, it gives the call that runs it. */
export type CompiledCommonJs = (module: LoadedModule) => () => unknown;

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const { _compile: compile } = loader.prototype;

/** Compiles a CommonJS file as Node does, and runs none of it. */
export function compileModule(source: string, filename: string): CompiledCommonJs {
  const run = compileFunction(source, filename);
  const requireFor = makeRequireEarly(filename);
  const folder = dirname(filename);
  // A bound function adds no frame to a stack trace.
  return (module) => run.bind(module.exports, module.exports, requireFor(module), module, filename, folder);
}

/** The first `import()` in a function that `vm` compiled draws a warning, once. This one keeps it from the program. */
export function spendImportWarning(): void {
  const stopCatching = catchWarnings();
  compileFunction('import("node:constants").catch(() => {})', __filename)();
  stopCatching();
}

function compileFunction(source: string, filename: string): (...args: unknown[]) => unknown {
  const importModuleDynamically = vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  return vm.compileFunction(source, PARAMETERS, { filename, importModuleDynamically }) as () => unknown;
}

/** Node's own `require` for a module that does not exist yet. Getting one takes a compile, so that is done ahead too. */
function makeRequireEarly(filename: string): (module: LoadedModule) => NodeJS.Require {
  let module = new loader(filename);
  const proxy = Object.defineProperty(module, 'require', { get: () => module.require.bind(module) });
  const require = requireOf(proxy, filename);
  function set(value: NodeJS.RequireResolve): void {
    Object.defineProperty(require, 'resolve', { value, writable: true });
  }
  function get(): NodeJS.RequireResolve {
    set(requireOf(module, filename).resolve);
    return require.resolve;
  }
  Object.defineProperty(require, 'resolve', { get, set });
  return (real) => {
    module = real;
    require.main = process.mainModule;
    return require;
  };
}

function requireOf(module: LoadedModule, filename: string): NodeJS.Require {
  return compile.call(module, 'return require', filename, 'commonjs') as NodeJS.Require;
}
