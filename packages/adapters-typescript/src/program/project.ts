import { realpathSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { setupError } from '@verbport/schema-core';
import type { CompilerHost, CompilerOptions, Node, Program, ResolvedModuleFull, SourceFile } from 'typescript';
import { ts } from '../compiler.js';
import { compilerOptions } from './options.js';

/** A module and all that it imports, parsed. */
export interface Project {
  readonly program: Program;
  readonly folder: string;
  /** An expression whose type is the module's exports, as an importer sees them. */
  readonly namespace: Node;
  readonly imports: Record<string, Record<string, string>>;
  readonly inputs: ReadonlySet<string>;
}

const EXTENSIONS = ['.ts', '.mts', '.cts', '.tsx', '.js', '.mjs', '.cjs'];
const IMPORTER = `import * as exported from 'entry';
declare global { interface AbortSignal { readonly aborted: boolean } }
exported;`;

/** Parses a module. It throws a `SetupError` for a missing file or a syntax error; type errors do not matter. */
export function openProject(given: string): Project {
  const file = locate(given);
  const importer = `${file}.importer.mts`;
  const inputs = new Set<string>();
  const imports: Project['imports'] = {};
  const options = compilerOptions(file, recording(ts.sys, inputs));
  const host = recording(ts.createCompilerHost(options), inputs);
  host.getSourceFile = (name, version) => {
    const text = resolve(name) === importer ? IMPORTER : host.readFile(name);
    return text === undefined ? undefined : ts.createSourceFile(name, text, version);
  };
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const entry = { resolvedFileName: file.replaceAll('\\', '/'), extension: extname(file) };
      if (resolve(from) === importer) return { resolvedModule: entry };
      const found = resolveImport(text, from, options, host);
      if (found.runs) imports[resolve(from)] = { ...imports[resolve(from)], [text]: found.runs };
      if (found.runs) inputs.add(found.runs);
      return found;
    });
  const program = ts.createProgram([importer], options, host);
  assertSyntax(program);
  const namespace = (program.getSourceFile(importer) as SourceFile).statements.find(ts.isExpressionStatement);
  return { program, folder: dirname(file), namespace: namespace?.expression as Node, imports, inputs };
}

/** `file:line`, with the file relative to a folder, since a catalog holds no absolute path. */
export function placeOf(node: Node, folder: string): string {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  return `${relative(folder, file.fileName).replaceAll('\\', '/')}:${line + 1}`;
}

function locate(file: string): string {
  if (!ts.sys.fileExists(file)) throw setupError('bad_module', `There is no file ${resolve(file)}. Check the path.`);
  if (EXTENSIONS.includes(extname(file))) return realpathSync(file);
  throw setupError('bad_module', `${file} is not a module. Its name must end in one of: ${EXTENSIONS.join(', ')}.`);
}

function recording<Host extends Pick<CompilerHost, 'fileExists' | 'readFile'>>(host: Host, inputs: Set<string>): Host {
  const libraries = dirname(ts.getDefaultLibFilePath({}));
  const note = (path: string): unknown => resolve(dirname(path)) === resolve(libraries) || inputs.add(resolve(path));
  const noteIfMissing = (path: string, exists: boolean): boolean => {
    if (!exists) note(path);
    return exists;
  };
  return {
    ...host,
    fileExists: (path: string) => noteIfMissing(path, host.fileExists(path)),
    directoryExists: (path: string) => noteIfMissing(path, ts.sys.directoryExists(path)),
    readFile: (path: string) => {
      note(path);
      return host.readFile(path);
    },
  };
}

/** `runs` is the file to load, where Node might not find it by itself. Packages are left to Node. */
function resolveImport(
  specifier: string,
  from: string,
  options: CompilerOptions,
  host: CompilerHost,
): { resolvedModule: ResolvedModuleFull | undefined; runs?: string } {
  const { resolvedModule } = ts.resolveModuleName(specifier, from, options, host);
  if (!resolvedModule) return { resolvedModule };
  const { resolvedFileName: name, isExternalLibraryImport } = resolvedModule;
  const script = name.replace(/\.d\.([mc]?)ts$/, '.$1js');
  const isPackage = isExternalLibraryImport && !/\.[mc]?tsx?$/.test(script);
  return { resolvedModule, runs: isPackage || !host.fileExists(script) ? undefined : realpathSync(script) };
}

function assertSyntax(program: Program): void {
  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const [fault] = sources.flatMap((file) => program.getSyntacticDiagnostics(file));
  if (!fault) return;
  const { line } = fault.file.getLineAndCharacterOfPosition(fault.start);
  const message = ts.flattenDiagnosticMessageText(fault.messageText, '\n');
  throw setupError('bad_module', `Syntax error at ${resolve(fault.file.fileName)}:${line + 1}: ${message}`);
}
