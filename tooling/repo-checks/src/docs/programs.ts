import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '@verbport/test-kit';
import ts from 'typescript';
import type { Block, Page } from './page.js';
import { projectFolder } from './project.js';

// What a reader's own project is likely to have. Our declarations are checked by the packaging proof.
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
  skipLibCheck: true,
};

/** Puts the TypeScript blocks of all pages in one compilation, and gives the type errors of any one of them. */
export function compileBlocks(pages: readonly Page[]): (block: Block) => string[] {
  const folder = projectFolder();
  const files = new Map<Block, string>();
  for (const { path, blocks } of pages) {
    for (const block of blocks.filter(({ language }) => language === 'ts')) {
      const file = join(folder, path, block.title ?? `line-${block.line}.ts`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, block.text, { flag: 'wx' });
      files.set(block, file);
    }
  }
  const program = ts.createProgram([...files.values()], OPTIONS);
  return (block) => {
    const file = files.get(block);
    const diagnostics = file ? ts.getPreEmitDiagnostics(program, program.getSourceFile(file)) : [];
    return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  };
}

/** A block as Node can run it. */
export function toJavaScript({ text }: Block): string {
  return ts.transpile(text, { target: OPTIONS.target, module: ts.ModuleKind.ESNext });
}

/** All that a program should print: one line for each `// => `. */
export function statedOutput({ text }: Block): string {
  return (text.match(/(?<=\/\/ => ).*/g) ?? []).join('\n');
}
