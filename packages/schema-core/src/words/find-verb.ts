import type { Verb } from '../catalog.js';

/** A verb whose path a line's words may spell. */
export interface Candidate {
  readonly verb: Verb;
  /** As the line spells it, with any aliases. */
  readonly path: readonly string[];
  /** The root of the command tree, and then the branch that each word of the path leads to. */
  readonly branches: readonly Branch[];
}

/** A place in the command tree. A group has no verb. */
export interface Branch {
  verb?: Verb;
  readonly children: Map<string, Branch>;
}

const trees = new WeakMap<readonly Verb[], Branch>();

/** The verbs whose paths stand among the words, in order, deepest first. It reads no parameters. */
export function candidatesFor(verbs: readonly Verb[], words: readonly string[]): Candidate[] {
  const root = treeOf(verbs);
  const found: Candidate[] = [];
  const visit = (branch: Branch, from: number, path: readonly string[], above: readonly Branch[]): void => {
    const branches = [...above, branch];
    if (branch.verb) found.push({ verb: branch.verb, path, branches });
    // Only options can stand between two words of a path.
    const end = branch.children.size > 0 && words[from]?.startsWith('-') ? words.length : from + 1;
    const seen = new Set<string>();
    for (const [offset, word] of words.slice(from, end).entries()) {
      const child = seen.has(word) ? undefined : branch.children.get(word);
      if (child) visit(child, from + offset + 1, [...path, word], branches);
      // A word that a flag took as its value can come again as the command, so the later place is tried too.
      if (child && (child.children.size === 0 || words.indexOf(word, from) < from + offset)) seen.add(word);
    }
  };
  visit(root, 0, [], []);
  return found.sort((a, b) => b.path.length - a.path.length);
}

/** The first verb at or below a branch. */
export function firstVerbOf(branch: Branch): Verb | undefined {
  const [child] = branch.children.values();
  return branch.verb ?? (child && firstVerbOf(child));
}

/** Whether the words are `help COMMAND`, to a program that has commands and none of that name. */
export function asksHelpCommand(verbs: readonly Verb[], [first, second]: readonly string[]): boolean {
  const { children } = treeOf(verbs);
  return first === 'help' && second !== 'help' && children.size > 0 && !children.has(first);
}

function treeOf(verbs: readonly Verb[]): Branch {
  const root = trees.get(verbs) ?? buildTree(verbs);
  trees.set(verbs, root);
  return root;
}

function buildTree(verbs: readonly Verb[]): Branch {
  const root: Branch = { children: new Map() };
  const reach = (path: readonly string[]): Branch =>
    path.reduce((branch, word) => {
      const child = branch.children.get(word) ?? { children: new Map() };
      branch.children.set(word, child);
      return child;
    }, root);
  for (const verb of verbs) reach(verb.path).verb = verb;
  // After all real paths, so that an alias never shadows one.
  for (const verb of verbs) {
    for (const alias of verb.aliases ?? []) {
      if (alias.includes(' ')) reach(alias.split(' ')).verb ??= verb;
      else if (verb.path.length > 0) {
        const { children } = reach(verb.path.slice(0, -1));
        if (!children.has(alias)) children.set(alias, reach(verb.path));
      }
    }
  }
  return root;
}
