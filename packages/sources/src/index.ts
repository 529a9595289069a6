export { type ResolvedSource, resolveSource, type SourceDescription, sourceSchema } from './description.js';
export type { OpenOptions } from './open-options.js';
export { type OpenSource, openSource } from './open-source.js';
export { shippedPackFor } from './pack/choose-pack.js';
export { findTasks } from './tasks/task-runner.js';
