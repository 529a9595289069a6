import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, type WorkspacePackage } from '@verbport/test-kit';
import ts from 'typescript';

/** One line for each thing that a built package offers: its subpath, whether a value, a type or a file, and its name. */
export function listExports({ folder, name, exports = {} }: WorkspacePackage): string[] {
  return Object.entries(exports).flatMap(([subpath, target]) => {
    const file = join(ROOT, folder, typeof target === 'string' ? target : target.types);
    if (!existsSync(file)) throw new Error(`${name} exports ${file}, which its build does not write.`);
    const offers = typeof target === 'string' ? ['file'] : declaredIn(file);
    return offers.map((offer) => `${name}${subpath.slice(1)} ${offer}`);
  });
}

function declaredIn(file: string): string[] {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
  const symbols = module ? checker.getExportsOfModule(module) : [];
  const lines = symbols.map((symbol) => {
    const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return `${flags & ts.SymbolFlags.Value ? 'value' : 'type'} ${symbol.name}`;
  });
  return lines.sort();
}
