export type { Entry } from './entry.js';
export type { CallPermit, Decision, GateRequest, Permit, Refusal } from './gate/decision.js';
export type { Constraint, IsWithin, Override, Persona, Policy } from './policy.js';
export { createSearchIndex, type Searchable, type SearchIndex } from './search/index.js';
export { checkPersona, createSurface, type Surface, type SurfaceOptions, type VerbView } from './surface.js';
export { resolveSurfaceMode, type SurfaceMode } from './surface-mode.js';
