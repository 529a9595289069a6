import { createSurface } from '@verbport/surface-policy';
import { expect, test } from 'vitest';
import { proposeEffects } from './propose.js';

const operand = { name: 'to', type: 'string', kind: 'positional' };

test.each([
  ['version', 'Print the version', [], true],
  ['show', 'Show one package', [operand], true],
  ['version', '', [operand], false],
  ['status', 'Sets the status', [], false],
])('%s, with the summary %j and %j, is proposed as a read: %s', (name, summary, parameters, isProposed) => {
  const surface = createSurface({ version: 1, name: 'app', gaps: [], verbs: [{ path: [name], summary, parameters }] });
  expect(proposeEffects(surface).read).toHaveLength(isProposed ? 1 : 0);
});
