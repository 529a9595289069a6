import { composed, fitsGlob, type Selector } from './selector.js';

/** Holds one value for each set of verbs that selectors name, and finds a verb's values without trying every selector. */
export interface VerbTrie<Value> {
  /** The value for a selector's verbs, made on first use. The selector's flag plays no part. */
  readonly at: (selector: Selector) => Value;
  /** The values of every selector that names the verb with these words. */
  readonly find: (words: readonly string[]) => Value[];
}

interface TrieNode<Value> {
  /** By segment, with or without a wildcard. */
  readonly children: Map<string, TrieNode<Value>>;
  /** The segments that have a wildcard, by the text before it. */
  readonly globs: Map<string, string[]>;
  exact?: Value;
  below?: Value;
}

/** Makes an empty trie. */
export function createVerbTrie<Value>(makeValue: () => Value): VerbTrie<Value> {
  const root = emptyNode<Value>();
  return {
    at({ segments, coversBelow }): Value {
      const node = segments.reduce(childOf<Value>, root);
      const key = coversBelow ? 'below' : 'exact';
      node[key] ??= makeValue();
      return node[key];
    },
    find(words): Value[] {
      const found: Value[] = [];
      collect(root, words, 0, found);
      return found;
    },
  };
}

function emptyNode<Value>(): TrieNode<Value> {
  return { children: new Map(), globs: new Map() };
}

function childOf<Value>(node: TrieNode<Value>, segment: string): TrieNode<Value> {
  const known = node.children.get(segment);
  if (known) return known;
  const [prefix = ''] = segment.split('*', 1);
  if (prefix !== segment && !node.globs.get(prefix)?.push(segment)) node.globs.set(prefix, [segment]);
  const child = emptyNode<Value>();
  node.children.set(segment, child);
  return child;
}

function collect<Value>(node: TrieNode<Value>, words: readonly string[], depth: number, found: Value[]): void {
  if (node.below) found.push(node.below);
  if (depth === words.length) {
    if (node.exact) found.push(node.exact);
    return;
  }
  for (const segment of segmentsThatFit(node, composed(words[depth] ?? ''))) {
    const child = node.children.get(segment);
    if (child) collect(child, words, depth + 1, found);
  }
}

function segmentsThatFit({ globs }: TrieNode<unknown>, word: string): string[] {
  const segments = [word];
  for (let length = 0; globs.size > 0 && length <= word.length; length++) {
    for (const glob of globs.get(word.slice(0, length)) ?? []) if (fitsGlob(glob, word)) segments.push(glob);
  }
  return segments;
}
