import assert from 'node:assert/strict';
import { findBackend, findDenial } from '@verbport/sandbox';

const backend = await findBackend({ run: () => assert.fail('There is nothing to run.'), path: '', platform: 'linux' });
assert.match('problem' in backend ? backend.problem : '', /install bubblewrap/);
assert.equal(findDenial('touch: Read-only file system', { network: true }), 'write');
