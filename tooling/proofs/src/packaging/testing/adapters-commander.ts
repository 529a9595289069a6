import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fromCommander } from '@verbport/adapters-commander';
import { commanderPreloadPath } from '@verbport/adapters-commander/preload-path';
import { Command } from 'commander';

const program = new Command('shop');
program.command('ship <order>');
assert.equal(fromCommander(program).verbs[0].parameters[0].name, 'order');

assert.equal(commanderPreloadPath(), fileURLToPath(import.meta.resolve('@verbport/adapters-commander/preload')));
writeFileSync('shop.js', "import { program } from 'commander'; program.command('ship'); program.parse();");
const env = { ...process.env, VERBPORT_CAPTURE: process.cwd() };
const { pid } = spawnSync('node', ['--require', commanderPreloadPath(), 'shop.js', '--help'], { env });
assert.deepEqual(JSON.parse(readFileSync(`commander-${pid}.json`, 'utf8')).catalog.verbs[0].path, ['ship']);
