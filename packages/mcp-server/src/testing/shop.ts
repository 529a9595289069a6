import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { programSource } from '@verbport/runner';
import { scratchFolder } from '@verbport/test-kit';
import { onTestFinished } from 'vitest';
import { createService } from '../service.js';

const PROGRAM = `
const fs = require('node:fs');
const argv = process.argv.slice(2);
fs.appendFileSync('calls.jsonl', JSON.stringify(argv) + '\\n');
if (argv[0] === 'hold') {
  console.log('holding ' + process.pid);
  setInterval(() => fs.existsSync('release') && (console.log('released'), process.exit()), 20);
} else if (argv[0] === 'fail') {
  console.error('out of stock');
  process.exit(3);
} else console.log(JSON.stringify({ argv, stdin: fs.readFileSync(0, 'utf8') }));
`;

const positional = (name) => ({ name, type: 'string', kind: 'positional', required: true });

const catalog = {
  version: 1,
  name: 'shop',
  gaps: [],
  verbs: [
    {
      path: ['order', 'list'],
      summary: 'List orders',
      effect: 'read',
      parameters: [{ name: 'limit', type: 'integer', default: 10, help: 'How many' }],
    },
    {
      path: ['order', 'add'],
      summary: 'Add an order',
      parameters: [positional('item'), { name: 'dry_run', type: 'boolean' }],
    },
    {
      path: ['order', 'delete'],
      aliases: ['rm'],
      summary: 'Delete an order',
      parameters: [positional('id'), { name: 'yes', type: 'boolean' }, { name: 'token', type: 'string' }],
    },
    { path: ['import'], summary: 'Import a file', parameters: [{ name: 'file', type: 'string' }] },
    { path: ['hold'], summary: 'Wait to be released', parameters: [] },
    { path: ['fail'], summary: 'Run out of stock', parameters: [] },
  ],
};

/** A service over a real program, in a folder of its own. `ran()` gives the argv of each run. */
export function shopService(settings = {}, { files = {}, source = {}, sources = (shop) => [shop] } = {}) {
  const folder = scratchFolder({ 'shop.cjs': PROGRAM, ...files });
  const warnings = [];
  const shop = programSource(catalog, { command: ['node', 'shop.cjs'], cwd: folder, warm: false, ...source });
  const service = createService({ sources: sources(shop), settings, folder, onWarning: (text) => warnings.push(text) });
  onTestFinished(() => service.close());
  return { service, folder, warnings, ran: () => readLines(join(folder, 'calls.jsonl')) };
}

export function readLines(file) {
  return existsSync(file)
    ? readFileSync(file, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : [];
}

export const APPROVE = { action: 'accept', content: { approve: true } };
export const DELETE = { command: 'order delete', arguments: { id: '7' } };
export const ADD = { command: 'order add', arguments: { item: 'tea' } };
