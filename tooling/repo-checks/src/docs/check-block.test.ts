import { expect, test } from 'vitest';
import { checkBlock } from './check-block.js';
import { brokenLinks } from './links.js';
import { parsePage } from './page.js';
import { compileBlocks } from './programs.js';
import { openProject } from './project.js';
import { isAsShown } from './transcript.js';

const fence = (info: string, text: string) => `\`\`\`${info}\n${text}\n\`\`\`\n`;

function faultsOf(markdown: string) {
  const page = parsePage('docs/x.md', markdown);
  const project = openProject();
  return page.blocks.flatMap((block) => checkBlock(block, page, project)).join('\n');
}

test.each([
  ['a wrong result', fence('ts', 'console.log(1 + 1); // => 3'), /prints:\n2$/],
  ['output that is not stated', fence('js', 'console.log(2);'), /prints:\n2$/],
  ['a program that fails in silence', fence('js', 'process.exit(3);'), /exits with 3/],
  ['a command without its output', fence('console', '$ echo a'), /really prints/],
  ['a wrong second command', fence('console', '$ echo a\na\n$ echo \\\n  b\nc'), /echo \\\n {2}b\nb$/],
  ['a config that does not load', fence('jsonc title="a.config.json"', '{ "version": 1, "sorces": {} }'), /sorces/],
])('%s is a fault', (_, markdown, fault) => {
  expect(faultsOf(markdown)).toMatch(fault);
});

test.each([
  ['with no language', fence('', 'x')],
  ['of JSON with no title', fence('jsonc', '{}')],
  ['with a misspelt title', fence('ts titel="a.ts"', '')],
  ['that is indented', '    verbport serve\n'],
  ['inside a list', '- Then:\n  ```yaml\n  a: b\n  ```\n'],
  ['that is a file which nothing uses', fence('js title="a.mjs"', '') + fence('sh', 'node a.mjs')],
  ['with output but no command', fence('console', 'ok')],
])('a block %s is refused, not skipped', (_, markdown) => {
  expect(() => faultsOf(markdown)).toThrow(/Nothing runs|No block that is run|starts with/);
});

test('a wrong use of our types is a fault', () => {
  const code = "import { oneLine } from '@verbport/schema-core';\nconst length: number = oneLine('a');";
  const page = parsePage('docs/x.md', fence('ts', code));
  expect(page.blocks.flatMap(compileBlocks([page]))).toEqual(["Type 'string' is not assignable to type 'number'."]);
});

test.each([
  ['a\n...\nd', true],
  ['...\n(c)\n...', true],
  ['a\n...\n(c)', false],
  ['a\nb', false],
  ['...\nd\n...\na', false],
  ['.\n...', false],
])('only a line of dots stands for other lines: %j', (shown, matches) => {
  expect(isAsShown('a\nb\n(c)\nd\n', shown)).toBe(matches);
});

test('a link to a missing file or heading is broken', () => {
  const links = '[a](#the-core-mode) [b](#core) [c](../LICENSE) [d](no.md) <img src="no.svg"> [e](https://example.com)';
  const page = parsePage('docs/x.md', `# The \`core\` mode\n\n${links}`);
  expect(brokenLinks(page, [page])).toEqual(['#core', 'no.md', 'no.svg']);
});
