export { type Child, type Exit, startProgram } from './child/child.js';
export type { ChildOptions } from './child/spawn.js';
export { createRun } from './create-run.js';
export { createJobs } from './jobs/create-jobs.js';
export type { Job, JobLimits, JobRequest, Jobs, ReadOptions, Report, WaitOptions } from './jobs/types.js';
export { checkCommandLine } from './launch/command-line.js';
export { locateProgram } from './launch/launch.js';
export type { ProgramOptions } from './launch/options.js';
export { type ProgramSourceOptions, programSource } from './program-source.js';
