import { forEachChild, parse, type SyntaxNode } from 'unbash';

/**
 * The words of every simple command in any shell text, also inside loops, groups and substitutions. Quotes are removed
 * and nothing is expanded. It is for finding a program in a line that `parseLine` refuses.
 */
export function listCommands(text: string): string[][] {
  const commands: string[][] = [];
  const nodes: SyntaxNode[] = [parse(text)];
  // The list grows as it is walked, so that deep nesting needs no deep stack.
  for (const node of nodes) {
    if (node.type === 'Command' && node.name) {
      commands.push([node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text)));
    }
    forEachChild(node, (child) => nodes.push(child));
  }
  return commands;
}
