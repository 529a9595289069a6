export type { Access, Grant, Profile } from './access.js';
export type { Backend, Command, NoBackend, RunCheck, WrappedCommand } from './backend.js';
export type { Confinement, SweptPath } from './confinement.js';
export { type Denial, findDenial } from './denial.js';
export { type BackendOptions, findBackend } from './find-backend.js';
export type { CommandAccess } from './layout/plan-layout.js';
export type { Changes } from './rehearsal/changes.js';
export type { Rehearsal, RehearsalOptions } from './rehearsal/rehearse.js';
export { createSandbox, type Sandbox } from './sandbox.js';
