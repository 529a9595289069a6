import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fromYargs } from '@verbport/adapters-yargs';
import { yargsPreloadPath } from '@verbport/adapters-yargs/preload-path';
import yargs from 'yargs';

const { verbs } = await fromYargs(yargs([]).scriptName('shop').command('ship <order>', 'Ship'));
assert.equal(verbs[0].parameters[0].name, 'order');

writeFileSync('shop.js', "import yargs from 'yargs'; yargs(process.argv.slice(2)).command('ship', 'Ship').parse();");
const env = { ...process.env, VERBPORT_CAPTURE: process.cwd() };
const { pid } = spawnSync('node', ['--require', yargsPreloadPath(), 'shop.js', '--help'], { env });
assert.deepEqual(JSON.parse(readFileSync(`yargs-${pid}.json`, 'utf8')).catalog.verbs[0].path, ['ship']);
