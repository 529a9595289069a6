import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { programSource } from '@verbport/runner';
import { scratchFolder } from '@verbport/test-kit';
import { onTestFinished } from 'vitest';
import { createService } from '../service.js';
import { APPROVE, readLines } from './shop.js';

const PROGRAM = `
const fs = require('node:fs');
const [verb, ...rest] = process.argv.slice(2);
fs.appendFileSync(__dirname + '/calls.jsonl', JSON.stringify([verb, ...rest]) + '\\n');
const verbs = {
  say: () => rest.forEach((word) => console.log(word)),
  where: () => console.log(process.cwd()),
  read: () => process.stdin.pipe(process.stdout),
  fail: () => { console.log('out'); console.error('err'); process.exitCode = 3; },
  flood: function flood() { while (process.stdout.write('y\\n'.repeat(1000))); process.stdout.once('drain', flood); },
  hold: () => { fs.writeFileSync(rest[0], String(process.pid)); setInterval(() => {}, 1000); },
  make: () => fs.writeFileSync(rest[0], rest[1] ?? ''),
  link: () => fs.symlinkSync(rest[0], rest[1]),
};
verbs[verb]?.();
`;

const words = { name: 'words', type: 'string', kind: 'positional', multiple: true };
const verb = (name, effect, ...parameters) => ({ path: [name], summary: `To ${name}`, effect, parameters });
const option = (name, more = {}) => ({ name, type: 'string', ...more });

const catalog = {
  version: 1,
  name: 'notes',
  gaps: [],
  verbs: [
    verb(
      'say',
      'read',
      words,
      option('level', { flagAliases: ['-l'] }),
      option('token'),
      option('loud', { type: 'boolean' }),
    ),
    ...['where', 'read', 'fail', 'flood', 'hold'].map((name) => verb(name, 'read', words)),
    ...['make', 'link'].map((name) => verb(name, 'write', words)),
    verb('drop', 'destructive', words, option('token')),
  ],
};

/** A real program whose verbs suit command lines. `run` sends a line, and approves any form, which `forms` then holds. */
export function notesService(settings = {}, { files = {}, source = {}, others = [] } = {}) {
  const folder = realpathSync(scratchFolder({ 'notes.cjs': PROGRAM, ...files }));
  const notes = programSource(catalog, { command: ['node', 'notes.cjs'], cwd: folder, warm: false, ...source });
  const service = createService({ sources: [notes, ...others], settings, folder });
  onTestFinished(() => service.close());
  const connection = service.connect();
  const forms = [];
  const ask = async ({ message }) => forms.push(message) && APPROVE;
  const run = async (command, { tool = 'execute', signal, ...input } = {}) => {
    const { content, _meta } = await connection.callTool(tool, { command, ...input }, { ask, signal });
    return { text: content[0].text, ..._meta['verbport/result'] };
  };
  return { folder, connection, forms, run, ran: () => readLines(join(folder, 'calls.jsonl')) };
}
