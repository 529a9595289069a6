export type { EffectChange } from './effects/changes.js';
export type { Entry } from './entry.js';
export type { CallPermit, Decision, GateRequest, Permit, Refusal } from './gate/decision.js';
export type { Constraint, IsWithin, Override, Persona, Policy, SurfaceOptions } from './policy.js';
export { selectVerbs } from './rules/select-verbs.js';
export { createSearchIndex, type Searchable, type SearchIndex } from './search/index.js';
export { checkPersona, createSurface, type Surface } from './surface.js';
export { resolveSurfaceMode, type SurfaceMode } from './surface-mode.js';
export type { VerbView } from './verb-view.js';
