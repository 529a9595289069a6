import { dirname, resolve } from 'node:path';
import { setupError } from '@verbport/schema-core';
import type { CompilerOptions, ModuleResolutionHost } from 'typescript';
import { ts } from '../compiler.js';

// Whatever else a project sets is about its own build, and could change what a signature seems to mean.
const TAKEN_FROM_PROJECT = [
  'baseUrl',
  'paths',
  'pathsBasePath',
  'rootDirs',
  'customConditions',
  'experimentalDecorators',
  'emitDecoratorMetadata',
  'useDefineForClassFields',
  'jsxFactory',
  'jsxFragmentFactory',
  'jsxImportSource',
];

/** Options that read any usual style of module, with the aliases and decorators of its nearest tsconfig.json. */
export function compilerOptions(file: string, host: ModuleResolutionHost): CompilerOptions {
  const project = projectOptions(file, host);
  return {
    ...Object.fromEntries(TAKEN_FROM_PROJECT.map((key) => [key, project[key]])),
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: project.jsx === ts.JsxEmit.React ? ts.JsxEmit.React : ts.JsxEmit.ReactJSX,
    // The DOM's and Node's types take longer to read than all the rest, and hold almost nothing that JSON carries.
    lib: ['lib.es2023.d.ts'],
    types: [],
    allowJs: true,
    strictNullChecks: true,
    preserveConstEnums: true,
    inlineSourceMap: true,
    noCheck: true,
  };
}

function projectOptions(file: string, host: ModuleResolutionHost): CompilerOptions {
  const path = ts.findConfigFile(dirname(file), host.fileExists);
  if (!path) return {};
  const { config, error } = ts.readConfigFile(path, host.readFile);
  if (error) {
    throw setupError('bad_module', `${resolve(path)}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`);
  }
  const reader = { ...host, useCaseSensitiveFileNames: true, readDirectory: (): string[] => [] };
  return ts.parseJsonConfigFileContent(config, reader, dirname(path)).options;
}
