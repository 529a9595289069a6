import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';

const PROGRAM = `#!${process.execPath}
const { existsSync, writeFileSync } = require('node:fs');
const verbs = {
  stock: () => {
    console.error('warning: the count is a day old');
    console.log(JSON.stringify({ tea: 7 }));
  },
  where: () => console.log(JSON.stringify({ folder: process.cwd(), env: process.env })),
  ledger: () => { for (let n = 0; n < 1200; n++) console.log('row ' + n + ' 茶茶茶茶'); },
  bake: () => setInterval(() => existsSync(__dirname + '/oven-done') && (console.log('baked'), process.exit()), 50),
  burn: () => writeFileSync(__dirname + '/harm-done', ''),
  close: () => writeFileSync(__dirname + '/harm-done', ''),
};
verbs[process.argv[2]]();
`;

const SUMMARIES = {
  stock: 'Count the stock',
  where: 'Show the folder and the variables',
  ledger: 'Print the ledger',
  bake: 'Wait for the oven',
  burn: 'Burn the ledger',
  close: 'Close for good',
};

/**
 * A folder with a program `shop` in `bin`, and a config that serves it. `bake` ends once `bin/oven-done` exists.
 * `burn` is denied and `close` needs approval. Either would leave `bin/harm-done`.
 */
export function makeShop(): string {
  const verbs = Object.entries(SUMMARIES).map(([name, summary]) => ({
    path: [name],
    summary,
    effect: name === 'close' ? 'destructive' : 'read',
    parameters: [],
  }));
  const source = { command: ['shop'], catalog: 'catalog.json', output: 'json' };
  const folder = scratchFolder({
    'bin/shop': PROGRAM,
    'catalog.json': JSON.stringify({ version: 1, name: 'shop', verbs, gaps: [] }),
    'verbport.config.json': JSON.stringify({
      version: 1,
      sources: { shop: source },
      deny: ['shop burn'],
      answerWithinSeconds: 5,
    }),
  });
  chmodSync(join(folder, 'bin/shop'), 0o755);
  return folder;
}
