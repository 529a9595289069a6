import { createRequire } from 'node:module';
import type { Client } from '@modelcontextprotocol/client';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { connectStdio } from '@verbport/test-kit/client';

const COMMANDER = createRequire(import.meta.url).resolve('commander');
const NAMES = ['add', ...Array.from({ length: 19 }, (_, index) => `add${index}`)];

/** The same 20 verbs as typed functions and as a commander program. */
const folder = scratchFolder({
  'pair.ts': 'export interface Pair { a: number; b: number }',
  'sums.ts': [
    "import type { Pair } from './pair.js';",
    ...NAMES.map((name) => `/** Add two numbers.\n@effect read */\nexport const ${name} = ({ a, b }: Pair) => a + b;`),
  ].join('\n'),
  'sums.cjs': [
    `const { program } = require(${JSON.stringify(COMMANDER)});`,
    ...NAMES.map((name) => `program.command('${name} <a> <b>').description('Add two numbers.').action(() => {});`),
    'program.parse();',
  ].join('\n'),
});
const env = bareEnv();

/** The arguments that serve each subject. */
export const SUBJECTS = {
  module: ['--module', 'sums.ts'],
  uncached: ['--module', 'sums.ts', '--refresh'],
  program: ['--', process.execPath, 'sums.cjs'],
} as const;

/** Starts the built console and connects the official client. All starts share one cache. */
export function serve(subject: keyof typeof SUBJECTS): Promise<Client> {
  return connectStdio({ command: process.execPath, args: [CONSOLE, 'serve', ...SUBJECTS[subject]], cwd: folder, env });
}
