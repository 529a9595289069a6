import vm from 'node:vm';
import { type CompiledCommonJs, compileModule } from './compile-module.js';
import { type Compile, type LoadedModule, loader } from './loader.js';

const CALLER = `const { stackTraceLimit } = Error; Error.stackTraceLimit = 2;
  try { return new Error().stack.split('\\n')[2]; } finally { Error.stackTraceLimit = stackTraceLimit; }`;

const { _compile: compile } = loader.prototype;

/**
 * A `Module.prototype._compile` that calls a function which was compiled earlier, where `take` has one. Programs print
 * stack traces and read them, so it appears there with the name and the place of Node's own. Throws if it does not.
 */
export function createStandIn(take: (source: string) => CompiledCommonJs | undefined): Compile {
  const sample = new loader('');
  const frame = String(compile.call(sample, CALLER, 'sample'));
  const isExecuting = Object.getOwnPropertySymbols(sample).find((symbol) => symbol.description === 'kIsExecuting');
  const trial = compileModule(CALLER, 'sample');

  function begin(module: LoadedModule, source: string, file: string, format?: string): () => unknown {
    const compiled = module === sample ? trial : take(source);
    if (!compiled || (format && format !== 'commonjs')) return compile.bind(module, source, file, format);
    const run = compiled(module);
    if (isExecuting) module[isExecuting] = true;
    return run;
  }
  function end(module: LoadedModule): void {
    if (isExecuting) module[isExecuting] = false;
  }

  const standIn = compileAt(frame)({ prototype: {} }, begin, end) as Compile;
  if (standIn.call(sample, CALLER, 'sample') !== frame) throw new Error('stack traces would differ on this Node');
  return standIn;
}

/** Compiles the stand-in so that its one call stands at the file, line and column that a stack frame names. */
function compileAt(frame: string): (...args: unknown[]) => unknown {
  const [, filename, line, column] = /\((.+):(\d+):(\d+)\)$/.exec(frame) ?? [];
  const source = [
    'Module.prototype._compile = function (content, filename, format) {',
    'const run = begin(this, content, filename, format), result =',
    `${' '.repeat(Number(column) - 1)}run();`,
    'end(this); return result; };',
    'return Module.prototype._compile;',
  ].join('\n');
  return vm.compileFunction(source, ['Module', 'begin', 'end'], {
    filename,
    lineOffset: Number(line) - 3,
  }) as () => unknown;
}
