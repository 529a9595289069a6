export type { Identity, Json, Readiness } from './identity.js';
export { buildFloorPayload, type FloorInput, type FloorPayload } from './payload.js';
export { type ProbeOptions, probeIdentity } from './probe-identity.js';
export { renderFloorText, renderIdentityText } from './render.js';
