import assert from 'node:assert/strict';
import { defineFunction, fromFunctions } from '@verbport/adapters-function';

const double = defineFunction({
  description: 'Double a number',
  arguments: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  handler: (input) => (input as { n: number }).n * 2,
});
const { catalog, execute } = fromFunctions({ double }, { name: 'sums' });
const context = { signal: new AbortController().signal, write() {}, progress() {} };
assert.deepEqual(await execute({ verb: catalog.verbs[0], input: { n: 21 } }, context), { status: 'ok', value: 42 });
