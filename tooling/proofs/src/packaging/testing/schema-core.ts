import assert from 'node:assert/strict';
import { buildArgv, parseInput, type Verb } from '@verbport/schema-core';

const verb: Verb = { path: ['ship'], summary: 'Ship', parameters: [{ name: 'dry_run', type: 'boolean' }] };
const parsed = parseInput(verb, { dryRun: true });
assert(parsed.ok);
assert.deepEqual(buildArgv(verb, parsed.input), { ok: true, argv: ['ship', '--dry-run'] });
