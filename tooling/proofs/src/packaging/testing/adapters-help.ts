import assert from 'node:assert/strict';
import { fromHelp } from '@verbport/adapters-help';

const stdout = 'Usage: ship [options] <order>\n\nOptions:\n  --carrier <name>  Who takes it\n';
const { verbs } = await fromHelp(async () => ({ outcome: { status: 'ok' }, stdout, stderr: '' }), { name: 'ship' });
assert.equal(verbs[0].parameters.map(({ name }) => name).join(), 'order,carrier');
