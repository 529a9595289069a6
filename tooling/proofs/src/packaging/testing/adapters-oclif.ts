import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fromOclifManifest } from '@verbport/adapters-oclif';
import { oclifPreloadUrl } from '@verbport/adapters-oclif/preload-path';

const { verbs } = fromOclifManifest({ commands: { ship: { args: { order: {} } } } }, { name: 'shop' });
assert.equal(verbs[0].parameters[0].name, 'order');

const manifest = { name: 'shop', version: '1.0.0', type: 'module', bin: 'run.js', oclif: { commands: './commands' } };
mkdirSync('shop/commands', { recursive: true });
writeFileSync('shop/package.json', JSON.stringify(manifest));
writeFileSync('shop/run.js', "import { execute } from '@oclif/core'; await execute({ dir: import.meta.url });");
writeFileSync(
  'shop/commands/ship.js',
  "import { Command } from '@oclif/core'; export default class extends Command {}",
);
const env = { ...process.env, VERBPORT_CAPTURE: process.cwd() };
const { pid } = spawnSync('node', ['--import', oclifPreloadUrl(), 'shop/run.js', '--help'], { env });
assert.deepEqual(JSON.parse(readFileSync(`oclif-${pid}.json`, 'utf8')).catalog.verbs[0].path, ['ship']);
