import assert from 'node:assert/strict';
import { buildFloorPayload, probeIdentity, renderFloorText } from '@verbport/harness-floor';

const payload = buildFloorPayload({ rules: ['Ask first.'], identity: await probeIdentity(() => 'Staging') });
assert.match(renderFloorText(payload), /Ask first\..*Staging/s);
