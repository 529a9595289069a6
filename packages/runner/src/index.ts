export { createRun } from './create-run.js';
export { createJobs } from './jobs/create-jobs.js';
export type { Job, JobLimits, JobRequest, Jobs, ReadOptions, Report, WaitOptions } from './jobs/types.js';
export { type Child, type Exit, startProgram } from './processes/child/child.js';
export type { ChildOptions } from './processes/child/spawn.js';
export { checkCommandLine } from './processes/launch/command-line.js';
export { locateProgram } from './processes/launch/launch.js';
export type { ProgramOptions } from './processes/launch/options.js';
export { type ProgramSourceOptions, programSource } from './program-source.js';
