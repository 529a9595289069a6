import assert from 'node:assert/strict';
import { createSurface } from '@verbport/surface-policy';

const verbs = [{ path: ['delete'], summary: 'Delete an order', parameters: [] }];
const surface = createSurface({ version: 1, name: 'shop', verbs, gaps: [] });
const [found] = surface.search('deleting orders');
assert.equal(surface.decide(found, { input: {} }).action, 'ask');
