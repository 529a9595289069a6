import { realpathSync } from 'node:fs';
import type { Program, SourceFile } from 'typescript';
import { ts } from '../compiler.js';
import type { Script } from '../module.js';

// Much TypeScript is written with `import` but built as CommonJS, and so expects these.
const COMMONJS_NAMES = {
  __dirname: 'import.meta.dirname',
  __filename: 'import.meta.filename',
  require: "process.getBuiltinModule('node:module').createRequire(import.meta.url)",
  module: '{ exports: {} }',
};

/** The JavaScript of each TypeScript file in a program, by path. Nothing is written to disk. */
export function emitScripts(program: Program): Record<string, Script> {
  const files = program
    .getSourceFiles()
    .filter(({ fileName, isDeclarationFile }) => !isDeclarationFile && /\.[mc]?tsx?$/.test(fileName))
    .filter(
      ({ fileName }) => !program.getRootFileNames().some((root) => program.getSourceFile(root)?.fileName === fileName),
    );
  return Object.fromEntries(files.map((file) => [realpathSync(file.fileName), toScript(program, file)]));
}

function toScript(program: Program, file: SourceFile): Script {
  const source = emit(program, file).replace(/^#!/, '//');
  const output = ts.createSourceFile('output.js', source, ts.ScriptTarget.Latest);
  if (!file.fileName.endsWith('.mts') && !ts.isExternalModule(output)) return { format: 'commonjs', source };
  const checker = program.getTypeChecker();
  const isFree = (name: string): boolean =>
    new RegExp(`\\b${name}\\b`).test(source) &&
    !checker.resolveName(name, file, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, true);
  // They share the first line, so that the source map's lines still hold.
  const shims = Object.entries(COMMONJS_NAMES).map(([name, value]) =>
    isFree(name) ? `const ${name} = ${value};` : '',
  );
  return { format: 'module', source: shims.join('') + source };
}

function emit(program: Program, file: SourceFile): string {
  let source: string | undefined;
  program.emit(file, (_name, text) => {
    source = text;
  });
  // The compiler declines to emit a linked package that ships its TypeScript.
  const options = { fileName: file.fileName, compilerOptions: program.getCompilerOptions() };
  return source ?? ts.transpileModule(file.text, options).outputText;
}
